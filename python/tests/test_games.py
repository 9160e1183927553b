"""Levels, games, saves and pictures."""

import copy
import pickle
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import pytest
from conftest import BUSY, ROOT, command

from gridplay import dots, match3, maze, reach

BALL = '<svg><circle cx="50" cy="50" r="40"/></svg>'
COPIERS: list[Callable[[Any], Any]] = [
    copy.copy,
    copy.deepcopy,
    lambda it: pickle.loads(pickle.dumps(it)),
]


def test_a_level_is_the_same_from_a_path_toml_or_a_dict() -> None:
    level = match3.Level(BUSY)
    Path("关卡.toml").write_bytes(BUSY.replace("\n", "\r\n").encode("utf-8-sig"))
    for source in ("关卡.toml", Path("关卡.toml"), level.to_dict(), level):
        assert match3.Level(source) == level
    assert (level.name, level.rows, level.cols, level.moves) == ("Busy", 6, 7, 12)
    assert level.replace(moves=3, name=None) != level
    assert match3.Level("关卡.toml").path == "关卡.toml"
    level.save("again.toml")
    assert Path("again.toml").read_text() == BUSY
    assert all(match3.Level(each.to_dict()) == each for each in match3.pack())


def test_a_game_shows_its_board_pieces_and_goals() -> None:
    game = match3.Game(BUSY, seed=1)
    assert (game.board[2][6], game.board[3][2]) == ("#", "B")
    assert game.pieces == {
        "ice": {(1, 4): 2},
        "crate": {(3, 2): 2},
        "jelly": {(4, 1): 1, (4, 2): 2},
    }
    assert game.goals == [("color 1", 0, 20), ("jelly", 0, 3)]
    while (swap := game.hint()) is not None:
        assert swap in game.swaps()
        game.play(swap)
    assert game.status == ("won" if all(it.done == it.needed for it in game.goals) else "lost")
    assert len(game.moves) == game.moves_played == 12 - game.moves_left
    assert game.score >= 10 * game.cleared > 0


@pytest.mark.parametrize("copier", COPIERS)
def test_a_copy_of_a_game_has_its_past_and_its_luck(copier: Callable[[Any], Any]) -> None:
    game = match3.Game(BUSY, seed=2)
    for _ in range(3):
        game.play(game.swaps()[0])
    game.undo()
    other = copier(game)
    assert other.redo()
    assert game.moves_played == 2
    assert game.redo()
    assert other.hint() == game.hint()
    for each in (game, other):
        each.play(each.swaps()[-1])
    assert other.to_save() == game.to_save()
    assert str(other.level) == BUSY

    turned = maze.Game(maze.pack()[3])
    turned.play(1)
    twin = copier(turned)
    assert (str(twin), twin.moves) == (str(turned), [1])
    assert twin.restart()
    assert turned.moves == [1]


def test_an_imagined_game_has_the_position_but_other_refills() -> None:
    game = match3.Game(BUSY, seed=3)
    others = [game.imagine(seed) for seed in range(5)]
    assert {str(other) for other in others} == {str(game)}
    swap = game.swaps()[0]
    for each in (game, *others):
        each.play(swap)
    assert len({str(each) for each in (game, *others)}) > 2


def test_a_maze_is_won_by_its_hints() -> None:
    game = maze.Game(maze.pack()[4])
    while (turn := game.hint()) is not None:
        game.play(turn)
    assert (game.status, game.balls, game.moves) == ("won", 0, maze.solve(game.maze))
    assert game.par == len(game.moves)
    game.save("won.json")
    assert maze.Game.load("won.json").moves == game.moves
    assert maze.Game("#####\n#o#@#\n#####").status == "dead-end"


def test_stored_saves_open() -> None:
    saves = sorted((ROOT / "tests/play/fixtures").glob("*.json"))
    assert saves
    for path in saves:
        kind = maze.Game if '"game": "maze"' in path.read_text("utf-8") else match3.Game
        game = kind.load(path)
        assert str(kind.from_save(game.to_save())) == str(game)


SHOWN: list[Callable[[], Any]] = [
    lambda: match3.clear([[1, 1, 1], [2, 3, 2]]),
    lambda: match3.Level(BUSY),
    lambda: match3.Game(BUSY, 1),
    lambda: maze.pack()[0],
    lambda: maze.Game(maze.pack()[0]),
    lambda: reach.picture(rows=30, cols=30, k=9),
    lambda: dots.picture("1   2\n\n  3"),
    lambda: dots.sheet(BALL, dots=12),
    lambda: maze.sheet(count=2, rows=7, cols=7),
]


@pytest.mark.parametrize("make", SHOWN)
def test_what_jupyter_shows_survives_copying(make: Callable[[], Any]) -> None:
    shown = make()
    svg = shown._repr_svg_()
    assert ElementTree.fromstring(svg).tag.endswith("svg")
    for copier in COPIERS:
        assert (copier(shown)._repr_svg_(), repr(copier(shown))) == (svg, repr(shown))


def test_a_cleared_board_is_drawn_with_what_went() -> None:
    board = match3.clear([[1, 1, 1], [2, 3, 2]])
    assert "3 tiles cleared" in board.picture().svg()
    board[1][1] = 4
    assert board.picture().svg() == match3.Board(board).picture().svg()


def test_a_board_too_large_to_draw_is_shown_as_text() -> None:
    assert match3.generate(101, 3)._repr_svg_() is None


def test_sheets_are_those_of_the_command() -> None:
    Path("ball.svg").write_text(BALL)
    sheet = dots.sheet(["ball.svg", BALL], dots=9, labels="letters", answers=True, paper="letter")
    sheet.save("ours.pdf")
    options = ["--dots=9", "--labels=letters", "--answers", "--paper=letter"]
    command("dots", "sheet", "ball.svg", "ball.svg", *options, "-o", "theirs.pdf")
    assert Path("ours.pdf").read_bytes() == Path("theirs.pdf").read_bytes()
    assert (sheet.pages, [it.dots for it in sheet.puzzles]) == (4, [9, 9])

    maze.sheet(count=3, seed=4, title="Friday", name_line=False).save("ours.png")
    command("maze", "sheet", "--count=3", "--seed=4", "--title=Friday", "--no-name-line", "-ot.png")
    assert Path("ours.png").read_bytes() == Path("t.png").read_bytes()
    assert [it.turns for it in maze.sheet(maze.pack()[:1], answer_key=True).puzzles] == [3]


def test_each_page_has_its_own_dots_title_and_number() -> None:
    rings = '<svg><circle cx="25" cy="50" r="20"/><circle cx="75" cy="50" r="20"/></svg>'
    Path("rings.svg").write_text(rings)
    sheet = dots.sheet([rings] * 2, dots=[12, 20], title=["A", "B"], lifts=False, answer_key=True)
    options = ["--dots=12,20", "--title=A", "--title=B", "--no-lifts", "--answer-key"]
    command("dots", "sheet", "rings.svg", "rings.svg", *options, "-o", "theirs.pdf")
    assert sheet.pdf() == Path("theirs.pdf").read_bytes() == copy.deepcopy(sheet).pdf()
    assert [(it.dots, it.strokes) for it in sheet.puzzles] == [(12, 1), (20, 1)]
    assert ">Page 2<" in sheet.svg(1)
    assert ">Page 2 · B<" in sheet.svg(2)

    plain = dots.sheet([rings] * 2, dots=(20, None), page_numbers=False)
    assert [(it.dots, it.strokes) for it in plain.puzzles] == [(20, 2), (50, 2)]
    assert "Page 2" not in plain.svg(1)
    assert "(page 2)" in maze.sheet(maze.pack()[:2], per_page=1, answer_key=True).svg(2)


def test_one_thread_plays_while_another_asks_for_hints() -> None:
    games: list[Any] = [match3.Game(BUSY, 1), maze.Game(maze.pack()[-1])]
    for game in games:
        move = game.hint()
        with ThreadPoolExecutor(1) as pool:
            hints = [pool.submit(game.hint) for _ in range(10)]
            while not hints[-1].done():
                game.play(move)
                game.undo()
        assert all(hint.result() is not None for hint in hints)
