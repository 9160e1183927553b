//! The frame around a game: title, panel, notices and keys.

use gridplay_core::text::printable;
use gridplay_core::{Locale, Message};
use ratatui::Frame;
use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Wrap};

use super::app::App;
use super::front::{Front, Notice};
use super::words;

/// The screen that everything is laid out for. More room goes to the board.
const USUAL: Size = Size::new(80, 24);
pub(super) const PANEL_WIDTH: u16 = 26;
const NOTICE_LINES: u16 = 2;
/// How many columns may stay empty where a line is broken between words.
const LONG_WORD: u16 = 6;
type Label = fn() -> Message;
const SHARED_KEYS: [(&str, Label); 7] = [
    ("h", words::hint),
    ("u", words::undo),
    ("r", words::redo),
    ("s", words::restart),
    ("n", words::new_game),
    ("?", words::rules),
    ("q", words::quit),
];

impl<F: Front> App<F> {
    pub(super) fn draw(&mut self, frame: &mut Frame<'_>) {
        let (area, board) = (frame.area(), self.front.least_size());
        let needed = Size::new(board.width + PANEL_WIDTH, board.height + NOTICE_LINES + 2);
        if area.width < needed.width || area.height < needed.height {
            let [needed, actual] =
                [needed, area.as_size()].map(|it| format!("{}x{}", it.width, it.height));
            let text = words::too_small(needed, actual).text(self.settings.locale);
            frame.render_widget(wrapped(text), area);
        } else {
            let widest = (2 * board.width + PANEL_WIDTH).max(USUAL.width).max(3 * area.height);
            self.draw_game(frame, area.centered_horizontally(Constraint::Max(widest)));
        }
        if !self.settings.colored {
            for cell in &mut frame.buffer_mut().content {
                cell.set_fg(Color::Reset).set_bg(Color::Reset);
            }
        }
    }

    fn draw_game(&mut self, frame: &mut Frame<'_>, area: Rect) {
        let locale = self.settings.locale;
        let keys =
            key_line(&SHARED_KEYS.map(|(key, action)| (words::verbatim(key), action())), locale);
        let key_lines = (keys.width() as u16).div_ceil(area.width);
        // A long notice, such as all that a piece does, takes what room the board can spare.
        let lines = self.notice_lines();
        let room = (area.width - LONG_WORD).into();
        let needed: usize = lines.iter().map(|line| line.width().div_ceil(room)).sum();
        let spare = area.height.saturating_sub(self.front.least_size().height + 1 + key_lines);
        let notice_lines = (needed.min(spare.into()) as u16).max(NOTICE_LINES);
        let heights = [
            Constraint::Length(1),
            Constraint::Fill(1),
            Constraint::Length(notice_lines),
            Constraint::Length(key_lines),
        ];
        let [title, middle, notices, footer] = Layout::vertical(heights).areas(area);
        let heading = self.front.title(&self.session, locale).text(locale);
        frame.render_widget(Line::from(heading).bold().centered(), title);
        frame.render_widget(wrapped(keys).centered(), footer);
        if self.shows_rules {
            let page =
                middle.union(notices).centered_horizontally(Constraint::Max(USUAL.width - 2));
            return frame.render_widget(
                Paragraph::new(F::rules().text(locale)).wrap(Wrap { trim: false }),
                page,
            );
        }

        let [board, panel] =
            Layout::horizontal([Constraint::Fill(1), Constraint::Length(PANEL_WIDTH)])
                .areas(middle);
        let still = self.stills.front().map(|(still, _)| still);
        self.front.draw(self.session.game(), still, self.hinted, board, frame.buffer_mut());
        let mut panel_lines = self.front.panel_lines(&self.session, locale);
        panel_lines.push(Line::default());
        panel_lines.extend(F::keys().into_iter().map(|key| key_line(&[key], locale)));
        let [panel] = Layout::vertical([Constraint::Length(panel_lines.len() as u16)])
            .flex(Flex::Center)
            .areas(panel);
        frame.render_widget(
            Paragraph::new(panel_lines),
            Rect { x: panel.x + 1, width: panel.width - 1, ..panel },
        );

        frame.render_widget(wrapped(lines).centered(), notices);
    }

    fn notice_lines(&self) -> Vec<Line<'static>> {
        let locale = self.settings.locale;
        let error = self.save.as_ref().and_then(|save| save.error.as_ref());
        let unsaved = error.map(|error| Notice::Trouble(words::not_saved(error)));
        // A win or a loss is not given away while its move is still being shown.
        let standing = self.standing.clone().filter(|_| self.stills.is_empty());
        let all = [self.reply.clone(), standing, unsaved].into_iter().flatten();
        // If there is no room for all of them, the later and more important ones are kept.
        let mut lines: Vec<Line<'_>> =
            all.rev().take(NOTICE_LINES.into()).map(|notice| styled(notice, locale)).collect();
        lines.reverse();
        lines
    }
}

fn wrapped<'a>(text: impl Into<ratatui::text::Text<'a>>) -> Paragraph<'a> {
    Paragraph::new(text).wrap(Wrap { trim: true })
}

/// A notice can hold a file's name, so control characters are escaped.
fn styled(notice: Notice, locale: Locale) -> Line<'static> {
    let line = |message: Message| Line::from(printable(&message.text(locale)));
    match notice {
        Notice::Info(message) => line(message).cyan(),
        Notice::Won(message) => line(message).green().bold(),
        Notice::Trouble(message) => line(message).red().bold(),
    }
}

fn key_line(keys: &[(Message, Message)], locale: Locale) -> Line<'static> {
    let spans = keys.iter().flat_map(|(key, action)| {
        [Span::from("  "), key.text(locale).bold(), format!(" {}", action.text(locale)).into()]
    });
    spans.skip(1).collect()
}
