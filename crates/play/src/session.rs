//! A session: several games, with one line of undo and redo through them all.
//!
//! A new game and a restart are steps like any move, so undo and redo pass over them:
//!
//! ```text
//! maze 1: 1 2 --new--> maze 2: 1 1 2 --restart--> maze 2: 2
//! ```

use gridplay_core::InputError;

use super::{History, Playable, Standing};

/// Games played one after another, with all that a front shows of the present one.
///
/// ```
/// # mod gridplay { pub use {gridplay_core::*, gridplay_maze as maze, gridplay_play as play}; }
/// use gridplay::maze::Maze;
/// use gridplay::play::{History, Session, Standing, Travel};
///
/// let mut session = Session::new(History::of_maze(&Maze::pack()[0])?);
/// while let Some(turn) = session.hint() {
///     session.play(turn)?;
/// }
/// assert_eq!((session.standing(), session.par()), (Standing::Won, Some(3)));
///
/// session.new_game(7)?;
/// assert_eq!(session.place(), Some((2, 20)));
/// assert_eq!((session.undo(), session.standing()), (Some(Travel::Game), Standing::Won));
/// # Ok::<(), gridplay::InputError>(())
/// ```
#[derive(Clone)]
pub struct Session<G: Playable> {
    pack: Vec<G::Puzzle>,
    games: Vec<Entry<G>>,
    now: usize,
    standing: Standing,
}

#[derive(Clone)]
struct Entry<G: Playable> {
    history: History<G>,
    /// Its puzzle's index in the pack.
    index: Option<usize>,
    par: Option<usize>,
    /// After how many moves the next entry was begun.
    left_at: usize,
    /// Whether it was won or lost by then.
    was_over: bool,
    is_restart: bool,
}

/// What an undo or a redo passed over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Travel {
    /// A move.
    Move,
    /// A restart.
    Restart,
    /// The start of another game.
    Game,
}

impl<G: Playable> Session<G> {
    /// Goes on with `history`, and through the built-in pack if its puzzle is there.
    pub fn new(history: History<G>) -> Self {
        Self::with_pack(history, G::pack())
    }

    /// The same with a pack of one's own.
    pub fn with_pack(history: History<G>, pack: Vec<G::Puzzle>) -> Self {
        let index = pack.iter().position(|listed| G::is_listed(history.puzzle(), listed));
        let games = vec![Entry::new(history, index)];
        let mut session = Self { pack, games, now: 0, standing: Standing::Playing };
        session.update_standing();
        session
    }

    /// The game for a save to hold. It is usually the present one. But if the player left an
    /// unfinished game, by starting a new one or by undo, and has made no move since, it is that
    /// unfinished game, so that a key pressed by mistake does not lose it.
    pub fn to_keep(&self) -> &History<G> {
        let is_touched = |entry: &&Entry<G>| {
            !entry.history.moves().is_empty() || !entry.history.undone().is_empty()
        };
        let is_under_way = |entry: &&Entry<G>| !entry.was_over;
        let (so_far, undone) = self.games.split_at(self.now + 1);
        let last = so_far.iter().rev().find(is_touched).filter(is_under_way);
        let next = || undone.iter().filter(is_touched).find(is_under_way);
        last.or_else(next).map_or(self.history(), |entry| &entry.history)
    }

    /// The last move again, as after a redo.
    pub fn last_animation(&self) -> Option<G::Animation> {
        let (&last, before) = self.history().moves().split_last()?;
        self.history().game_after(before.len()).animate(last).ok()
    }

    /// The present game with its past.
    pub fn history(&self) -> &History<G> {
        &self.games[self.now].history
    }

    /// The present position.
    pub fn game(&self) -> &G {
        self.history().game()
    }

    /// Where the player stands.
    pub fn standing(&self) -> Standing {
        self.standing
    }

    /// The fewest moves that win a maze from its start, unless it is too large to search.
    pub fn par(&self) -> Option<usize> {
        self.games[self.now].par
    }

    /// The puzzle's number in the pack, from 1, and how many that has.
    pub fn place(&self) -> Option<(usize, usize)> {
        self.games[self.now].index.map(|index| (index + 1, self.pack.len()))
    }

    /// The next turn of a shortest solution, or a strong bot's swap. Asking again gives the same.
    /// While the game goes on, there is none only in a maze that is too large to search.
    pub fn hint(&self) -> Option<G::Move> {
        self.game().hint()
    }

    /// Plays a move and forgets all that was undone. An illegal move changes nothing.
    pub fn play(&mut self, next: G::Move) -> Result<G::Animation, InputError> {
        let animation = self.games[self.now].history.play_by(next, G::animate)?;
        self.games.truncate(self.now + 1);
        self.update_standing();
        Ok(animation)
    }

    /// Takes back a move, a restart or the start of a new game, if there is one.
    pub fn undo(&mut self) -> Option<Travel> {
        let mut travel = Travel::Move;
        if !self.games[self.now].history.undo() {
            travel = self.games[self.now].how_begun();
            self.now = self.now.checked_sub(1)?;
        }
        self.update_standing();
        Some(travel)
    }

    /// Does again what was last undone.
    pub fn redo(&mut self) -> Option<Travel> {
        let mut travel = Travel::Move;
        let is_at_end = self.history().moves().len() == self.games[self.now].left_at;
        if let Some(next) = self.games.get(self.now + 1).filter(|_| is_at_end) {
            (travel, self.now) = (next.how_begun(), self.now + 1);
        } else if !self.games[self.now].history.redo() {
            return None;
        }
        self.update_standing();
        Some(travel)
    }

    /// Goes back to the start, and says whether there was a move. Redo plays the moves again.
    pub fn restart(&mut self) -> bool {
        let mut entry = Entry { is_restart: true, ..self.games[self.now].clone() };
        let has_moved = entry.history.restart();
        if has_moved {
            self.begin(entry);
        }
        has_moved
    }

    /// Starts the pack's next puzzle: any time for a maze, and after a win for match-3. Otherwise
    /// `seed` makes a new maze, or a new deal of the same level.
    pub fn new_game(&mut self, seed: u64) -> Result<(), InputError> {
        let index = self.games[self.now].index;
        let next = index.map(|index| index + 1).filter(|&next| next < self.pack.len());
        let (puzzle, index) = match next {
            Some(next) if G::SKIPS_AHEAD || self.standing == Standing::Won => {
                (self.pack[next].clone(), Some(next))
            }
            _ => {
                // A save may hold an earlier edition of the pack's puzzle.
                let present = index.map_or(self.history().puzzle(), |index| &self.pack[index]);
                let puzzle = G::another(present, seed)?;
                let is_same = puzzle == *present;
                (puzzle, index.filter(|_| is_same))
            }
        };
        self.begin(Entry::new(History::start(&puzzle, seed)?, index));
        Ok(())
    }

    fn begin(&mut self, entry: Entry<G>) {
        self.games[self.now].left_at = self.history().moves().len();
        self.games[self.now].was_over =
            matches!(self.standing, Standing::Won | Standing::Lost | Standing::Stuck);
        self.now += 1;
        self.games.splice(self.now.., [entry]);
        self.update_standing();
    }

    fn update_standing(&mut self) {
        let is_dead = |game: &G| matches!(game.standing(), Standing::DeadEnd { .. });
        self.standing = self.game().standing();
        if let Standing::DeadEnd { .. } = self.standing {
            // Every position after a dead end is one too, so a binary search finds the first.
            let counts = Vec::from_iter(0..self.history().moves().len());
            let alive =
                counts.partition_point(|&count| !is_dead(&self.history().game_after(count)));
            self.standing =
                Standing::DeadEnd { undos: (alive > 0).then(|| counts.len() + 1 - alive) };
        }
    }
}

impl<G: Playable> Entry<G> {
    fn new(history: History<G>, index: Option<usize>) -> Self {
        Self {
            par: history.game_after(0).par(),
            history,
            index,
            left_at: 0,
            was_over: false,
            is_restart: false,
        }
    }

    fn how_begun(&self) -> Travel {
        if self.is_restart { Travel::Restart } else { Travel::Game }
    }
}
