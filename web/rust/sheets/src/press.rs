//! A booklet in the making. It keeps each traced picture, so that a new choice shows at once.

use std::collections::HashMap;

use bridge::{Problem, receive, send};
use gridplay::picture::{self, Font, Picture};
use gridplay::sheet::{MazeSheet, Sheet, SheetOptions, Subject};
use gridplay::trace;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::choices::{DotChoices, PageChoices};
use crate::mazes::Solved;

/// The sheet of one picture.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Laid {
    dots: usize,
    strokes: usize,
    is_field: bool,
    notes: Vec<String>,
    /// Its two pages, in SVG.
    puzzle: String,
    answer: String,
}

/// The text that is written in an SVG.
#[wasm_bindgen]
pub fn lettering(file: &[u8]) -> String {
    trace::lettering(file)
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Press {
    fonts: Vec<Font>,
    subjects: HashMap<String, Subject>,
    sheets: HashMap<String, Sheet>,
    pages: Vec<Picture>,
}

#[wasm_bindgen]
impl Press {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    #[wasm_bindgen(js_name = addFont)]
    pub fn add_font(&mut self, file: Vec<u8>) -> Result<(), Problem> {
        self.fonts.push(Font::new(file, 0)?);
        Ok(())
    }

    /// The characters of `text` that no font has yet.
    pub fn lacking(&self, text: &str) -> String {
        Font::lacking(text, &self.fonts).into_iter().collect()
    }

    /// Refuses choices that no picture could be made with.
    pub fn check(&self, page: Ts<PageChoices>, dots: Ts<DotChoices>) -> Result<(), Problem> {
        Ok(self.options(page, dots).check()?)
    }

    /// Traces a picture, which is known by `id` from then on.
    pub fn read(&mut self, id: String, file: &[u8]) -> Result<(), Problem> {
        self.subjects.insert(id, Subject::read(file, &self.fonts)?);
        Ok(())
    }

    #[wasm_bindgen(js_name = layOut)]
    pub fn lay_out(
        &mut self,
        id: String,
        page: Ts<PageChoices>,
        dots: Ts<DotChoices>,
    ) -> Result<Ts<Laid>, Problem> {
        let sheet = Sheet::of(&self.subjects[&id], &self.options(page, dots))?;
        let laid = Laid {
            dots: sheet.dots(),
            strokes: sheet.strokes(),
            is_field: sheet.distance().is_none(),
            notes: sheet.notes().to_vec(),
            puzzle: sheet.puzzle().to_svg(),
            answer: sheet.answer().to_svg(),
        };
        self.sheets.insert(id, sheet);
        Ok(send(&laid))
    }

    /// Makes the booklet of pictures as they were last laid out, and counts its pages.
    #[wasm_bindgen(js_name = bindDots)]
    pub fn bind_dots(&mut self, ids: Vec<String>, page: Ts<PageChoices>) -> usize {
        let sheets: Vec<Sheet> = ids.iter().map(|id| self.sheets[id].clone()).collect();
        let each = |page: fn(&Sheet) -> Picture| sheets.iter().map(page).collect();
        let key = || Sheet::answer_key(&sheets);
        self.pages = receive(page).0.booklet(each(Sheet::puzzle), || each(Sheet::answer), key);
        self.pages.len()
    }

    /// Makes the booklet of `mazes`, and counts its pages.
    #[wasm_bindgen(js_name = bindMazes)]
    pub fn bind_mazes(
        &mut self,
        mazes: Vec<Ts<Solved>>,
        page: Ts<PageChoices>,
        per_page: Option<usize>,
    ) -> Result<usize, Problem> {
        let PageChoices(page) = receive(page);
        let mut options = page.for_mazes(per_page);
        options.page.fonts.clone_from(&self.fonts);
        let mut sheet = MazeSheet::new(&options)?;
        mazes.into_iter().try_for_each(|maze| receive(maze).add_to(&mut sheet))?;
        self.pages = page.booklet(sheet.puzzles(), || sheet.answers(), || sheet.answer_key());
        Ok(self.pages.len())
    }

    pub fn svg(&self, page: usize) -> String {
        self.pages[page].to_svg()
    }

    pub fn png(&self, page: usize) -> Vec<u8> {
        self.pages[page].to_png()
    }

    pub fn pdf(&self) -> Vec<u8> {
        picture::booklet(&self.pages)
    }

    fn options(&self, page: Ts<PageChoices>, dots: Ts<DotChoices>) -> SheetOptions {
        let mut options = receive(page).0.for_dots(&receive(dots).0);
        options.page.fonts.clone_from(&self.fonts);
        options
    }
}
