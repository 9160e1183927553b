//! Makes a booklet. It keeps each traced picture, so that a changed option shows at once.

use std::collections::HashMap;

use bridge::{Problem, Said, receive, said, send};
use gridplay::picture::{self, Font, Picture};
use gridplay::sheet::{MazeSheet, Sheet, SheetOptions, Subject};
use gridplay::trace;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::mazes::Solved;
use crate::options::{self, DotOptions, PageOptions};

/// The sheet of one picture.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct DotSheet {
    dots: usize,
    strokes: usize,
    is_field: bool,
    notes: Vec<Said>,
}

/// The two pages of a picture, in SVG.
#[derive(Serialize, Tsify)]
pub struct DotPages {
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
pub struct SheetMaker {
    fonts: Vec<Font>,
    subjects: HashMap<String, Subject>,
    sheets: HashMap<String, Sheet>,
    pages: Vec<Picture>,
}

#[wasm_bindgen]
impl SheetMaker {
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

    /// Refuses options that no picture could be made with.
    pub fn check(&self, page: Ts<PageOptions>, dots: Ts<DotOptions>) -> Result<(), Problem> {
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
        page: Ts<PageOptions>,
        dots: Ts<DotOptions>,
    ) -> Result<Ts<DotSheet>, Problem> {
        let sheet = Sheet::of(&self.subjects[&id], &self.options(page, dots))?;
        let view = DotSheet {
            dots: sheet.dots(),
            strokes: sheet.strokes(),
            is_field: sheet.distance().is_none(),
            notes: said(sheet.notes()),
        };
        self.sheets.insert(id, sheet);
        Ok(send(&view))
    }

    /// Draws a picture as it was last laid out, for the place `index` among so many `sheets`.
    pub fn draw(&self, id: &str, index: usize, sheets: usize) -> Ts<DotPages> {
        let sheet = self.sheets[id].in_booklet(index, sheets);
        send(&DotPages { puzzle: sheet.puzzle().to_svg(), answer: sheet.answer().to_svg() })
    }

    /// Makes the booklet of pictures as they were last laid out, and counts its pages. `page` says
    /// which answers it gets, so that choosing them needs no new layout.
    #[wasm_bindgen(js_name = bindDots)]
    pub fn bind_dots(&mut self, ids: Vec<String>, page: Ts<PageOptions>) -> usize {
        let placed = |(index, id): (usize, &String)| self.sheets[id].in_booklet(index, ids.len());
        let sheets: Vec<Sheet> = ids.iter().enumerate().map(placed).collect();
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
        page: Ts<PageOptions>,
        per_page: Option<usize>,
    ) -> Result<usize, Problem> {
        let mut options = options::for_mazes(page, per_page);
        options.page.fonts.clone_from(&self.fonts);
        let mut sheet = MazeSheet::new(&options)?;
        mazes.into_iter().try_for_each(|maze| receive(maze).add_to(&mut sheet))?;
        self.pages = sheet.booklet();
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

    fn options(&self, page: Ts<PageOptions>, dots: Ts<DotOptions>) -> SheetOptions {
        let mut options = options::for_dots(page, dots);
        options.page.fonts.clone_from(&self.fonts);
        options
    }
}
