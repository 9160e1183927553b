"""Bad input is an `InputError` that names the place."""

import pickle
from collections.abc import Callable
from pathlib import Path
from typing import Any

import gymnasium
import pytest

import gridplay

# Typed as anything, since these calls are wrong on purpose.
g: Any = gridplay
SMALL = {"rows": 5, "cols": 5, "colors": 4, "moves": 3}


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: g.match3.clear([[1, 2], [3, -4]]), "board[1][1]: -4 is not a color"),
        (lambda: g.match3.clear([[1, 2.5]]), "board[0][1]: 2.5 is not a color"),
        (lambda: g.match3.clear([[1, "2"]]), "board[0][1]"),
        (lambda: g.match3.clear([[10**5000]]), "board[0][0]"),
        (lambda: g.match3.clear([1, 2, 3]), "board[0] must be a row"),
        (lambda: g.match3.clear([[1, 2], [3]]), "row 2 is not as long"),
        (lambda: g.match3.clear([]), "board"),
        (lambda: g.match3.clear(None), "a board is rows"),
        (lambda: g.match3.clear("1 2 3\n4 \ud800 6"), "line 2"),
        (lambda: g.match3.generate(-1, 5), "`rows` must be at least 0"),
        (lambda: g.match3.generate(10**9, 10**9), "limit"),
        (lambda: g.match3.generate(seed=2**64), "`seed` is over the limit"),
        (lambda: g.match3.Level({**SMALL, "rows": 99}), "`rows`"),
        (lambda: g.match3.Level({**SMALL, "goals": {"score": "x"}}), "`goals.score`"),
        (lambda: g.match3.Level({**SMALL, "colours": 3}), "unknown field `colours`"),
        (lambda: g.match3.Level({**SMALL, "name": object()}), "not plain data"),
        (lambda: g.match3.Level("format = 1\nrows = x"), "line 2"),
        (lambda: g.match3.Level(7), "expected text"),
        (lambda: g.match3.Game(SMALL).play(((0, 0), (2, 2))), "not neighbors"),
        (lambda: g.match3.Game(SMALL).play(((9, 0), (9, 1))), "((9, 0), (9, 1)) is not legal"),
        (lambda: g.match3.Game(SMALL).play(3), "`swap` must be a pair"),
        (lambda: g.match3.Game(SMALL).imagine().to_save(), "no history"),
        (lambda: g.match3.Game.from_save("{}"), "damaged"),
        (lambda: g.match3.simulate(SMALL, games=0), "`games` must be at least 1"),
        (lambda: g.match3.simulate(SMALL, games=10**12), "limit"),
        (lambda: g.match3.simulate(SMALL, bot="best"), "`best`"),
        (lambda: g.match3.simulate(SMALL, bot="random", skill=5), "not both"),
        (lambda: g.match3.simulate(SMALL, bot=lambda game: (1, 2)), "must be a pair"),
        (lambda: g.match3.tune(SMALL, 0.5), "no [goals]"),
        (lambda: g.match3.tune(g.match3.pack()[0], 50), "is no rate"),
        (lambda: g.reach.count(rows=1.5, cols=2, k=1), "`rows` must be an int"),
        (lambda: g.reach.count(k=10**9), "limit"),
        (lambda: g.reach.count(rows=10**100_000, cols=10**100_000, k=10**6), "limit"),
        (lambda: g.reach.count(k=1, base=99), "base"),
        (lambda: g.reach.cell(5, 5, rows=2, cols=2, k=1), "the cell"),
        (lambda: g.reach.map(k=40), "limit for text"),
        (lambda: g.reach.map(k=4, window=((5, 1), (0, 3))), "window"),
        (lambda: g.dots.draw("1   3"), "2"),
        (lambda: g.dots.make(b"\x89PNG\r\n\x1a\nbroken"), "damaged"),
        (lambda: g.dots.sheet("1   2\n", paper="a9"), "`paper`"),
        (lambda: g.dots.sheet("1   2\n", colour=1), "unknown field `colour`"),
        (lambda: g.maze.solve("###\n#x#\n###"), "line 2, column 2"),
        (lambda: g.maze.generate(2, 2), "3 to 128"),
        (lambda: g.maze.Game(g.maze.pack()[0]).play(3), "not a turn"),
        (lambda: g.dots.sheet("1   2\n", dots=[10, 20]), "2 dot counts are given for 1 page"),
        (lambda: g.dots.sheet("1   2\n", title=["a", "b"]), "2 titles are given for 1 page"),
        (lambda: g.maze.sheet(), "either"),
        (lambda: g.check("chess", len), "`puzzle`"),
        (lambda: g.check("reach", lambda k: 1), "must take k and the two sides"),
        (lambda: g.check("dots", len, time_limit=-1), "`time_limit`"),
        (lambda: gymnasium.make("gridplay/Match3-v0", reward="love"), "`reward`"),
        (lambda: gymnasium.make_vec("gridplay/Match3-v0", 10**9), "limit"),
        (lambda: gymnasium.make_vec("gridplay/Maze-v0", autoreset_mode=1), "`autoreset_mode`"),
    ],
)
def test_bad_input_is_named(call: Callable[[], object], words: str) -> None:
    with pytest.raises(gridplay.InputError) as caught:
        call()
    assert words in str(caught.value)


def test_an_error_keeps_its_place_through_pickling() -> None:
    Path("board.txt").write_text("1 2 3\n4 x 6\n")
    with pytest.raises(ValueError, match=r"^board\.txt: line 2, column 3: `x` is not") as caught:
        gridplay.match3.clear(Path("board.txt"))
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.kind, error.line, error.column, error.excerpt) == ("invalid", 2, 3, "4 x 6")
    assert str(error) == str(caught.value)


def test_a_file_that_cannot_be_written_is_named_and_leaves_nothing() -> None:
    picture = gridplay.maze.pack()[0].picture()
    with pytest.raises(FileNotFoundError, match=r"nowhere/maze\.svg"):
        picture.save("nowhere/maze.svg")
    with pytest.raises(gridplay.InputError, match="which format"):
        picture.save("maze.txt")
    assert not list(Path().iterdir())
