//! Results on standard output, as text or as JSON.

use std::io::{self, BufWriter, Write};

use gridplay_core::text::printable;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::Outcome;

/// The `--json` flag.
#[derive(clap::Args, Clone, Copy)]
pub(crate) struct Format {
    /// Print JSON, one object a line
    #[arg(long)]
    pub(crate) json: bool,
}

/// Buffered standard output, flushed when the command ends.
pub(crate) struct Output(BufWriter<Box<dyn Write + Send + Sync>>);

impl Output {
    pub(crate) fn new() -> Self {
        Self(BufWriter::with_capacity(1 << 16, stdout()))
    }

    pub(crate) fn json(&mut self, object: &impl Serialize) -> Outcome {
        serde_json::to_writer(&mut self.0, object).map_err(io::Error::from)?;
        Ok(writeln!(self)?)
    }

    /// Lines up rows of one length: the first column on the left, and the others on the right.
    pub(crate) fn table(&mut self, rows: &[Vec<String>]) -> Outcome {
        let rows = Vec::from_iter(
            rows.iter().map(|row| Vec::from_iter(row.iter().map(|text| printable(text)))),
        );
        let width = |col: usize| rows.iter().map(|row| row[col].width()).max().unwrap_or(0);
        let widths = Vec::from_iter((0..rows.first().map_or(0, Vec::len)).map(width));
        for row in &rows {
            for (col, text) in row.iter().enumerate() {
                let padding = " ".repeat(widths[col] - text.width());
                if col == 0 {
                    write!(self, "{text}{padding}")?
                } else {
                    write!(self, "  {padding}{text}")?
                }
            }
            writeln!(self)?;
        }
        Ok(())
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

fn stdout() -> Box<dyn Write + Send + Sync> {
    #[cfg(windows)]
    if let Some(recoder) = super::powershell::recoder(io::stdout()) {
        return Box::new(recoder);
    }
    Box::new(io::stdout())
}

/// Standard error, which shows colors where it can.
pub(super) fn stderr() -> Box<dyn Write> {
    #[cfg(windows)]
    if let Some(recoder) = super::powershell::recoder(io::stderr()) {
        return Box::new(anstream::StripStream::new(Box::new(recoder) as Box<dyn Write>));
    }
    Box::new(anstream::stderr().lock())
}
