//! `gridplay match play`

mod cursor;
mod describe;
pub(crate) mod looks;
mod view;

use std::path::{Path, PathBuf};
use std::time::Duration;

use gridplay_core::text::printable;
use gridplay_core::{Cell, Locale, Message};
use gridplay_match3::{Game, Level, Status, Swap};
use gridplay_play::{History, Session, Standing, SwapAnimation, SwapStill};
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{Event, KeyCode, MouseEventKind};
use ratatui::layout::{Rect, Size};
use ratatui::text::Line;
use view::View;

use super::front::{Front, Notice, Reaction};
use super::{Options, words};
use crate::console::{Outcome, Seed, Source, level_files, read_all};

/// Play in the terminal, with undo, hints and saves
#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridplay match play --save match.json")]
pub(crate) struct Args {
    /// Level files, or folders of them, to play one after another; the built-in pack if missing
    #[arg(value_name = "LEVEL")]
    levels: Vec<PathBuf>,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    options: Options,
}

impl Args {
    pub(crate) fn run(self) -> Outcome {
        let instead = words::match_without_terminal();
        let paths = level_files(&self.levels)?;
        let piped =
            paths.iter().map(PathBuf::as_path).find(|path| Source::new(path) == Source::Stdin);
        let read = |path: &Path| Source::new(path).level();
        // A single level is no campaign: it is read only if there is no save to resume, and if it
        // is one of the built-in levels, the others follow it.
        let campaign: Option<Vec<Level>> =
            (paths.len() > 1).then(|| read_all(&paths, read)).transpose()?;
        let first = campaign.as_ref().map(|levels| levels[0].clone());
        self.options.play::<MatchFront>(piped, instead, campaign, || {
            let level = match (first, paths.first()) {
                (Some(level), _) => level,
                (None, Some(path)) => read(path)?,
                (None, None) => Level::pack().swap_remove(0),
            };
            Ok(History::of_level(&level, self.seed.or_pick())?)
        })
    }
}

pub(super) struct MatchFront {
    level: Level,
    view: View,
    cursor: Cell,
    /// Whether the tile under the cursor is picked up.
    holding: bool,
    hint: Option<Swap>,
}

impl Front for MatchFront {
    type Game = Game;
    type Still = SwapStill;

    const USES_MOUSE: bool = true;

    fn rules() -> Message {
        words::match_rules()
    }

    fn keys() -> Vec<(Message, Message)> {
        vec![
            (words::arrow_keys(), words::move_cursor()),
            (words::swap_keys(), words::swap()),
            (words::mouse(), words::click_or_drag()),
        ]
    }

    fn new(session: &Session<Game>) -> Self {
        let (level, position) = (session.history().puzzle(), session.game().position());
        Self {
            level: level.clone(),
            view: View::new(level),
            cursor: Cell::new(position.rows() / 2, position.cols() / 2),
            holding: false,
            hint: None,
        }
    }

    fn handle(&mut self, event: &Event, session: &mut Session<Game>) -> Reaction<SwapStill> {
        match event {
            _ if session.game().status() != Status::Playing => Reaction::Nothing,
            Event::Key(key) => match key.code {
                KeyCode::Up => self.step(-1, 0, session),
                KeyCode::Down => self.step(1, 0, session),
                KeyCode::Left => self.step(0, -1, session),
                KeyCode::Right => self.step(0, 1, session),
                KeyCode::Char(' ') | KeyCode::Enter => self.toggle(session),
                _ => {
                    self.holding = false;
                    Reaction::Nothing
                }
            },
            Event::Mouse(mouse) => match (mouse.kind, self.view.cell_at(mouse.column, mouse.row)) {
                (MouseEventKind::Down(_), Some(cell)) => self.click(cell, session),
                (_, Some(cell)) if self.holding && Swap::new(self.cursor, cell).is_some() => {
                    self.swap_with(cell, session)
                }
                _ => Reaction::Nothing,
            },
            _ => Reaction::Nothing,
        }
    }

    fn stills(animation: &SwapAnimation) -> Vec<(SwapStill, Duration)> {
        animation.stills()
    }

    fn position_changed(&mut self, session: &Session<Game>) -> Option<Notice> {
        self.holding = false;
        let has_next = session.place().is_some_and(|(number, size)| number < size);
        let next = if has_next { words::enter_for_level() } else { words::enter_for_deal() };
        let score = session.game().score();
        match session.standing() {
            Standing::Playing => None,
            Standing::Won => {
                let stars = self.level.stars().map_or(0, |_| self.level.stars_for(score));
                let stars = " ★".repeat(stars.into());
                Some(Notice::Won(words::sentences(words::won(score, stars), next)))
            }
            Standing::Stuck => Some(Notice::Trouble(words::stuck())),
            Standing::Lost if session.game().is_lost_by_rule() => {
                Some(Notice::Trouble(words::lost_by_rule()))
            }
            Standing::Lost | Standing::DeadEnd { .. } => Some(Notice::Trouble(words::lost())),
        }
    }

    fn hint(&mut self, session: &Session<Game>) -> Option<Notice> {
        self.hint = session.hint();
        let [first, second] = self.hint?.cells();
        (self.cursor, self.holding) = (first, false);
        let hint = match first.row == second.row {
            _ if first == second => words::hint_tap,
            true => words::hint_swap_right,
            false => words::hint_swap_down,
        };
        Some(Notice::Info(hint(first.row + 1, first.col + 1)))
    }

    fn title(&self, session: &Session<Game>, locale: Locale) -> Message {
        let name = self
            .level
            .name_in(locale)
            .map_or_else(words::match_title, |name| words::verbatim(printable(name)));
        match session.place() {
            Some((number, count)) => words::numbered_level(number, count, name),
            None => name,
        }
    }

    fn panel_lines(&self, session: &Session<Game>, locale: Locale) -> Vec<Line<'static>> {
        let game = session.game();
        let counts = [words::moves_left(game.moves_left()), words::score(game.score())];
        let counts = counts.into_iter().map(|count| count.text(locale).into());
        counts.chain(describe::goals_and_pieces(&self.level, game, locale)).collect()
    }

    fn least_size(&self) -> Size {
        self.view.least_size()
    }

    fn draw(
        &mut self,
        game: &Game,
        still: Option<&SwapStill>,
        hinted: bool,
        area: Rect,
        buffer: &mut Buffer,
    ) {
        self.view.place(area);
        if let Some(still) = still {
            self.view.draw(&self.level, &still.position, buffer);
            return still.marked.iter().for_each(|&cell| self.view.flash(cell, buffer));
        }
        self.view.draw(&self.level, &game.position(), buffer);
        for cell in self.hint.filter(|_| hinted).into_iter().flat_map(Swap::cells) {
            self.view.flash(cell, buffer);
        }
        if game.status() == Status::Playing {
            self.view.cursor(self.cursor, self.holding, buffer);
        }
    }
}
