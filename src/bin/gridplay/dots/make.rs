//! `gridplay dots make`

use std::io::Write;
use std::path::PathBuf;

use gridplay::picture::{FieldOptions, make_field};
use serde_json::json;

use crate::console::{Format, Outcome, Output, Source, note};

const EXAMPLE: &str = "Example:
  echo '<svg><circle cx=\"50\" cy=\"50\" r=\"40\"/></svg>' | gridplay dots make | gridplay dots draw";

/// Turn a picture into a field of text that `dots draw` joins
#[derive(clap::Args)]
#[command(after_help = EXAMPLE)]
pub(crate) struct Args {
    /// An SVG, PNG or JPEG file; `-` is standard input
    #[arg(default_value = "-")]
    picture: PathBuf,
    /// The most columns; there are at most half as many rows
    #[arg(long, value_name = "N", default_value_t = FieldOptions::default().width)]
    width: usize,
    /// How many numbers [default: 10 to 99, as the shape needs]
    #[arg(long, value_name = "N")]
    dots: Option<usize>,
    #[command(flatten)]
    format: Format,
}

impl Args {
    pub(super) fn run(self, out: &mut Output) -> Outcome {
        let mut options = FieldOptions::default();
        (options.width, options.dots) = (self.width, self.dots);
        let field = Source::new(&self.picture).parse_bytes(|bytes| make_field(bytes, &options))?;
        let (dots, text) = (field.dots().len(), field.to_string());
        if self.dots.is_some_and(|asked| asked > dots) {
            note(format!("only {dots} dots fit; a greater --width has room for more"));
        }
        if self.format.json {
            out.json(&json!({"dots": dots, "field": text.lines().collect::<Vec<_>>()}))
        } else {
            Ok(out.write_all(text.as_bytes())?)
        }
    }
}
