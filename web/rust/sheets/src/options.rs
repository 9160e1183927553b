//! The library's options, with their TypeScript types.

use bridge::{receive, send};
use gridplay::sheet::{self, MazeSheetOptions, SheetOptions};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Deserialize, Tsify)]
pub struct PageOptions(
    #[tsify(type = r#"{
        answers: boolean; answer_key: boolean; name_line: boolean; page_numbers?: boolean;
        paper: "a4" | "letter"; orientation: "auto" | "portrait" | "landscape";
        lang?: "en" | "zh"; title?: string; instruction?: string;
    }"#)]
    pub sheet::PageOptions,
);

/// The options of a dot-to-dot sheet, without those of its page.
#[derive(Deserialize, Tsify)]
pub struct DotOptions(
    #[tsify(type = r#"{
        labels: "numbers" | "letters" | "lowercase"; count_down: boolean;
        dots?: number; start?: number; step?: number; lifts?: boolean;
    }"#)]
    SheetOptions,
);

pub fn for_dots(page: Ts<PageOptions>, dots: Ts<DotOptions>) -> SheetOptions {
    let DotOptions(mut options) = receive(dots);
    options.page = receive(page).0;
    options
}

pub fn for_mazes(page: Ts<PageOptions>, per_page: Option<usize>) -> MazeSheetOptions {
    let mut options = MazeSheetOptions::default();
    (options.page, options.per_page) = (receive(page).0, per_page);
    options
}

/// What the library makes of some options, once it has filled in the defaults.
#[derive(Serialize, Tsify)]
pub struct Resolved {
    title: String,
    /// All the text that the pages may have, so that fonts can be fetched for it.
    wording: String,
    /// The number of dots that suits the labels. It is used unless another is chosen.
    dots: Option<usize>,
}

/// Without `dots`, the options are for a sheet of mazes.
#[wasm_bindgen(js_name = resolveOptions)]
pub fn resolve_options(page: Ts<PageOptions>, dots: Option<Ts<DotOptions>>) -> Ts<Resolved> {
    send(&match dots {
        Some(dots) => {
            let options = for_dots(page, dots);
            let dots = Some(options.labels.usual_dots());
            Resolved { wording: options.wording(), title: options.title(), dots }
        }
        None => {
            let options = for_mazes(page, None);
            Resolved { wording: options.wording(), title: options.title(), dots: None }
        }
    })
}
