//! Screens and keys, on ratatui's test back end.

use gridplay_core::Locale;
use gridplay_match3::{Level, Status};
use gridplay_maze::Maze;
use gridplay_play::{History, Session};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::style::Color;
use unicode_width::UnicodeWidthStr;

use super::app::{App, Leave, Settings};
use super::front::Front;
use super::match3::MatchFront;
use super::maze::MazeFront;
use super::save::SaveFile;

fn app<F: Front>(history: History<F::Game>) -> App<F> {
    App::new(
        Session::new(history),
        None,
        Settings { animated: true, colored: true, locale: Locale::En },
        false,
    )
}

fn maze(text: &str) -> App<MazeFront> {
    app(History::of_maze(&text.parse().unwrap()).unwrap())
}

fn level(layout: &str, more: &str) -> App<MatchFront> {
    let (rows, cols) = (layout.lines().count(), layout.lines().next().unwrap().len());
    let text = format!(
        "format=2\nrows={rows}\ncols={cols}\ncolors=9\nmoves=2\nlayout='''\n{layout}'''\n{more}"
    );
    app(History::of_level(&text.parse().unwrap(), 1).unwrap())
}

impl<F: Front> App<F> {
    fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            let code = match key {
                '←' => KeyCode::Left,
                '→' => KeyCode::Right,
                '↑' => KeyCode::Up,
                '↓' => KeyCode::Down,
                '\n' => KeyCode::Enter,
                _ => KeyCode::Char(key),
            };
            assert_eq!(self.handle(&Event::Key(code.into())), None);
        }
        self
    }

    fn cells(&mut self, width: u16, height: u16) -> Vec<ratatui::buffer::Cell> {
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        terminal.draw(|frame| self.draw(frame)).unwrap().buffer.content.clone()
    }

    fn text(&mut self, width: u16, height: u16) -> String {
        let line = |cells: &[ratatui::buffer::Cell]| {
            // A wide character also covers the cell after its own.
            let is_seen = |at: &usize| *at == 0 || cells[at - 1].symbol().width() < 2;
            String::from_iter((0..cells.len()).filter(is_seen).map(|at| cells[at].symbol())) + "\n"
        };
        self.cells(width, height).chunks(width.into()).map(line).collect()
    }

    /// Lets the animation end, and looks for `words` on a usual screen.
    #[track_caller]
    fn shows(&mut self, words: &str) -> &mut Self {
        self.stills.clear();
        let screen = self.text(80, 24);
        assert!(screen.contains(words), "no {words:?} in\n{screen}");
        self
    }

    fn hinted_key(&mut self, keys: [char; 2]) -> String {
        let screen = self.press("h").text(80, 24);
        let hint = screen.lines().find(|line| line.contains("Hint:")).unwrap();
        keys.into_iter().filter(|&key| hint.contains(key)).collect()
    }

    fn mouse(&mut self, kind: fn(MouseButton) -> MouseEventKind, symbol: &str) {
        let at = self.cells(80, 24).iter().position(|cell| cell.symbol() == symbol).unwrap() as u16;
        let (kind, modifiers) = (kind(MouseButton::Left), KeyModifiers::NONE);
        self.handle(&Event::Mouse(MouseEvent { kind, column: at % 80, row: at / 80, modifiers }));
    }
}

#[test]
fn a_goal_with_a_long_name_shows_its_whole_amount() {
    level(".....\n.....\n.....\n.....\n", "goals.pairings.'stripe+bomb' = 2").shows(" 0/2");
}

#[test]
fn hints_solve_the_whole_pack_at_par() {
    let mut game: App<MazeFront> = app(History::of_maze(&Maze::pack()[0]).unwrap());
    for number in 1..=20 {
        game.shows(&format!("Rotating maze {number} of 20"));
        while !game.session.game().is_won() {
            let key = game.hinted_key(['←', '→']);
            assert!(!game.press(&key).text(80, 24).contains("Hint"));
        }
        game.shows("that is par").press("\n");
    }
    game.shows("Turns 0");
}

#[test]
fn a_dead_end_says_how_many_undos_get_out() {
    let mut game = maze("######\n#    #\n# o  #\n#   ##\n# #@ #\n######");
    game.shows("Turns 0, par 2").press("1");
    game.shows("1 undo to get out").press("22").shows("3 undos to get out");
    assert!(!game.press("uuu").text(80, 24).contains("Dead end"));
    maze("#####\n#o  #\n# @ #\n#   #\n#####").shows("cannot be won");
}

#[test]
fn the_ball_is_seen_to_fall_and_may_not_fall_out() {
    let mut game = maze("######\n#o  @#\n######");
    game.press("2");
    let mut heights = Vec::new();
    while !game.stills.is_empty() {
        let screen = game.text(80, 24);
        assert!(!screen.contains("Solved"));
        heights.extend(screen.lines().position(|line| line.contains("╭──╮")));
        game.stills.pop_front();
    }
    assert!(heights.ends_with(&[7, 9, 11]), "{heights:?}");
    game.shows("Solved in 1 turn");
    maze("@o\n##").press("2").shows("would fall out").shows("Turns 0");
}

#[test]
fn undo_redo_restart_and_new_lose_nothing() {
    let mut game: App<MazeFront> = app(History::of_maze(&Maze::pack()[5]).unwrap());
    game.press("u")
        .shows("Nothing to undo")
        .press("11u")
        .shows("Turns 1")
        .press("rr")
        .shows("Nothing to redo");
    game.press("s").shows("Turns 0").press("rr").shows("Turns 2");
    game.press("n").shows("maze 7 of").press("u").shows("maze 6 of").shows("Turns 2");
    game.press("?").shows("Press any key to go back").press("1").shows("Turns 2");
    assert_eq!(game.handle(&Event::Key(KeyCode::Char('q').into())), Some(Leave::Quit(0)));
}

#[test]
fn a_large_maze_scrolls_to_its_ball() {
    let wall = "#".repeat(90);
    let text = format!("{wall}\n{}#{:87}o#\n{wall}", format!("#{:88}#\n", "@").repeat(60), "");
    let screen = maze(&text).text(80, 24);
    assert!(screen.contains("()██"), "{screen}");
}

#[test]
fn tiles_are_swapped_by_keys_clicks_or_a_drag() {
    let start = || level("5678\n1121\n3445", "goals.collect.1 = 3");
    start().press(" ←").shows("costs no move").shows("Moves left 2");
    start().press(" →").shows("You won").shows("● tiles done");
    for second in [MouseEventKind::Down, MouseEventKind::Drag] {
        let mut game = level("5648\n3323\n1445", "");
        game.mouse(MouseEventKind::Down, "■");
        let below =
            game.cells(80, 24).iter().position(|cell| cell.symbol() == "■").unwrap() as u16 + 4;
        let (kind, modifiers) = (second(MouseButton::Left), KeyModifiers::NONE);
        game.handle(&Event::Mouse(MouseEvent {
            kind,
            column: below % 80,
            row: below / 80,
            modifiers,
        }));
        assert_eq!(game.session.history().moves(), ["2 3 2 4".parse().unwrap()]);
    }
}

#[test]
fn a_special_tile_is_tapped_by_pressing_twice() {
    let mut game = level("5678\n12.*1\n3445", "rules.like = 'tap'\ngoals.collect.1 = 2");
    game.shows("○*").press(" ").shows("Press again").press(" ").shows("You won");
}

#[test]
fn a_countdown_shows_its_counter_and_its_loss_is_named() {
    let countdown = "pieces.countdown.at = [{ cell = [1, 1], counter = 1 }]\ngoals.score = 9999";
    level("5678\n1121\n3445", countdown).shows("!◆1!").press(" →").shows("a piece ended the game");
}

#[test]
fn keys_during_an_animation_reach_the_final_board() {
    let start = || app::<MatchFront>(History::of_level(&Level::pack()[0], 3).unwrap());
    let (mut patient, mut hasty) = (start(), start());
    let mut keys = String::new();
    while patient.session.game().status() == Status::Playing {
        let swap = format!(" {}", patient.hinted_key(['→', '↓']));
        assert!(!patient.press(&swap).stills.is_empty());
        patient.stills.clear();
        keys += &format!("h{swap}");
    }
    assert_eq!(hasty.press(&keys).session.history(), patient.session.history());
    hasty.shows("You won").press("\n").shows("Level 2 of 55");
}

#[test]
fn a_loss_and_a_reshuffle_are_announced() {
    let mut game = level("1121", "goals.score = 9999");
    game.press(" →").shows("reshuffled");
    let swap = format!(" {}", game.hinted_key(['→', '↓']));
    game.press(&swap).shows("You lost").press("u").shows("Moves left 1");
}

#[test]
fn the_pack_fits_a_usual_screen_and_no_size_panics() {
    for level in Level::pack() {
        let mut game: App<MatchFront> = app(History::of_level(&level, 1).unwrap());
        game.shows("╰")
            .shows("q quit")
            .shows("click or drag")
            .press("?")
            .shows("Press any key to go back");
    }
    let mut large = level(&"................\n".repeat(16), "");
    large.shows("needs a terminal of 92x23");
    let (mut small, mut turning) = (level("1121", ""), maze("######\n#o  @#\n######"));
    turning.press("2");
    for (width, height) in
        (1..100).step_by(3).flat_map(|width| (1..30).map(move |height| (width, height)))
    {
        let screens =
            [large.text(width, height), small.text(width, height), turning.text(width, height)];
        assert!(screens.iter().all(|screen| screen.lines().count() == usize::from(height)));
    }
}

#[test]
fn both_games_speak_chinese_and_fit_a_usual_screen() {
    let mut turning = maze("######\n#o  @#\n######");
    turning.settings.locale = Locale::Zh;
    turning.shows("步数 0，最少 1 步").shows("→ 或 2 向右转").press("u").shows("没有可撤销的。");
    turning
        .press("?")
        .shows("按任意键返回。")
        .press("x2")
        .shows("不可能更少了。按回车进入下一个迷宫。");
    let mut open = maze("@o\n##");
    open.settings.locale = Locale::Zh;
    assert!(!open.press("2").shows("不能这样转").text(80, 24).contains("fall"));

    for level in Level::pack() {
        let mut game: App<MatchFront> = app(History::of_level(&level, 1).unwrap());
        game.settings.locale = Locale::Zh;
        let screen = game.shows("空格、方向键 交换").shows("q 退出").press("h").text(80, 24);
        assert!(screen.lines().all(|line| line.width() == 80), "{screen}");
        let words = screen.split(|c: char| !c.is_ascii_lowercase());
        assert!(words.into_iter().all(|word| word.len() < 2), "English in\n{screen}");
        game.press("?").shows("按任意键返回。");
    }
    let mut game = level("1121\n3456", "pieces.chain.layout = '''\n....\n.2..'''");
    game.settings.locale = Locale::Zh;
    game.press("←").shows("锁链（2 层）：被锁住的方块不能移动。消除这个方块即可解锁。");
}

#[test]
fn without_color_every_tile_has_its_own_symbol() {
    let mut game = level("123456789\n112134567", "");
    game.settings.colored = false;
    assert!(
        game.cells(80, 24).iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset))
    );
    game.shows("●   ■   ▲   ★   ◆   ♣   ♥   ♠   ▼");
}

#[test]
fn pieces_stand_beside_their_tile_and_are_explained() {
    let mut game = level(
        "1121\n3456\n789.",
        "jelly = '''\n12..\n3...\n...1'''\npieces.chain.layout = '''\n....\n12..\n....'''\n\
         pieces.rock = { like = 'crate', layout = '''\n....\n....\n...2''' }",
    );
    game.shows("~●~ ≈●≈  ■   ●").shows("≋▲§ §★§2[◆ ] ♣").shows(" ♥   ♠   ▼  R2R~");
    game.press("←").shows("chain (2 layers): Its tile cannot move. Match that tile to break it.");
    game.press(" ").shows("That cannot be swapped").press("←").shows("Under it: jelly (3");
}

#[test]
fn every_level_of_the_pack_is_animated_to_its_next_board() {
    for level in Level::pack() {
        let mut game: App<MatchFront> = app(History::of_level(&level, 1).unwrap());
        for moves in 1..=2 {
            let swap = format!(" {}", game.hinted_key(['→', '↓']));
            let (last, _) = game.press(&swap).stills.pop_back().unwrap();
            assert_eq!(last.position, game.session.game().position(), "{:?}", level.name());
            assert_eq!(game.shows("Moves left").session.game().moves_played(), moves);
        }
    }
}

#[test]
fn a_failed_save_is_shown_and_play_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let mut game: App<MazeFront> = app(History::of_maze(&Maze::pack()[5]).unwrap());
    let path = folder.path().join("later/game.json");
    game.save = Some(SaveFile::new(path.clone()));
    game.press("1").shows("Not saved").shows("Turns 1");
    std::fs::create_dir(folder.path().join("later")).unwrap();
    assert!(!game.press("1").text(80, 24).contains("Not saved"));
    assert_eq!(std::fs::read_to_string(path).unwrap(), game.session.history().to_save());
}

#[test]
fn two_games_on_one_save_keep_each_others_moves() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.json");
    std::fs::write(&path, History::of_maze(&Maze::pack()[5]).unwrap().to_save()).unwrap();
    let [mut first, mut second] = [(); 2].map(|()| {
        let mut save = SaveFile::new(path.clone());
        let session = Session::new(save.open().unwrap().unwrap());
        App::<MazeFront>::new(
            session,
            Some(save),
            Settings { animated: false, colored: false, locale: Locale::En },
            true,
        )
    });
    let holds = |name: &str, game: &App<MazeFront>| {
        std::fs::read_to_string(folder.path().join(name)).ok()
            == Some(game.session.history().to_save())
    };
    first.press("11");
    second.store();
    assert!(holds("game.json", &first) && std::fs::read_dir(folder.path()).unwrap().count() == 1);
    second.press("2").shows("changed on disk").press("2");
    first.press("2");
    assert!(holds("game.json", &first) && holds("game-2.json", &second));
}

#[cfg(unix)]
#[test]
fn a_folder_that_another_program_has_locked_is_still_saved_to() {
    let folder = tempfile::tempdir().unwrap();
    let other_program = std::fs::File::open(folder.path()).unwrap();
    other_program.lock().unwrap();
    let path = folder.path().join("game.json");
    SaveFile::new(path.clone()).store("moves".into());
    assert_eq!(std::fs::read_to_string(path).unwrap(), "moves");
}

#[test]
fn all_that_a_piece_does_is_told_even_if_it_takes_more_than_two_lines() {
    let rules = "[{ when = 'quiet', then = 'count' }, { when = 'hit', then = 'reset' }, \
        { when = 'zero', then = 'put', what = 'barrel', shape = 'row' }]";
    let piece = format!("like = 'crate'\nlasts = true\ncounter = 2\nrandom = 1\nrules = {rules}");
    let mut app = level("....\n....\n....\n", &format!("[pieces.volcano]\n{piece}"));
    let screens = "↑↑←←←→→→↓←←←↓→→→".chars().map(|key| app.press(&key.to_string()).text(80, 24));
    let words = Vec::from_iter(screens.map(|it| Vec::from_iter(it.split_whitespace()).join(" ")));
    assert!(words.iter().any(|it| it.contains("it puts barrel on its row")), "{words:?}");
}

#[test]
fn a_walking_piece_keeps_its_sign_and_an_exit_points_the_way_out() {
    let pack = Level::pack();
    let open = |name: &str| {
        let level = pack.iter().find(|level| level.name() == Some(name)).unwrap();
        app::<MatchFront>(History::of_level(level, 1).unwrap()).text(80, 24)
    };
    let screen = open("Tree frog");
    let frame = screen.lines().find(|line| line.contains('╭')).unwrap();
    assert!(frame.contains('⇑') && !screen.contains('⇓') && screen.contains(" Å↑"), "{screen}");
    let screen = Vec::from_iter(open("Camouflage").chars());
    let signs = Vec::from_iter(screen.windows(3).filter(|it| it[2] == '→').map(|it| it[0]));
    assert_eq!(signs, ['°'; 2]);
    let covered = "pieces.cover.layout = \"....\\n...1\"";
    level("1121\n345A", covered).shows("▓▒▓");
}
