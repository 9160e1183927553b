//! The library's options, with their TypeScript types.

use bridge::{receive, send};
use gridplay::sheet;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Deserialize, Tsify)]
pub struct PageChoices(
    #[tsify(type = r#"{
        answers: boolean; answer_key: boolean; name_line: boolean;
        paper: "a4" | "letter"; orientation: "auto" | "portrait" | "landscape";
        lang?: "en" | "zh"; title?: string; instruction?: string;
    }"#)]
    pub sheet::PageChoices,
);

#[derive(Deserialize, Tsify)]
pub struct DotChoices(
    #[tsify(type = r#"{
        labels: "numbers" | "letters" | "lowercase"; count_down: boolean;
        dots?: number; start?: number; step?: number;
    }"#)]
    pub sheet::DotChoices,
);

/// What follows from some choices.
#[derive(Serialize, Tsify)]
pub struct Settled {
    title: String,
    /// All that the pages may say.
    wording: String,
    /// The dots that the labels get, unless a number is chosen.
    dots: Option<usize>,
}

/// Without `dots`, it is a sheet of mazes.
#[wasm_bindgen]
pub fn settle(page: Ts<PageChoices>, dots: Option<Ts<DotChoices>>) -> Ts<Settled> {
    let PageChoices(page) = receive(page);
    send(&match dots.map(receive) {
        Some(DotChoices(dots)) => {
            let options = page.for_dots(&dots);
            let dots = Some(dots.labels.usual_dots());
            Settled { wording: options.wording(), title: options.title, dots }
        }
        None => {
            let options = page.for_mazes(None);
            Settled { wording: options.wording(), title: options.title, dots: None }
        }
    })
}
