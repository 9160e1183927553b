"""A level is the same however it was given, and its file keeps its bytes."""

import copy
import json
import pickle
from pathlib import Path

import gymnasium
import numpy as np
import pytest

import gridplay
from gridplay import match3

SMALL = {"rows": 6, "cols": 6, "colors": 5, "moves": 6}
EASY = b"format = 2\r\nrows = 6\r\ncols = 6\r\ncolors = 5\r\nmoves = 25\r\ngoals.score = 10\r\n"


def test_the_order_of_meta_does_not_tell_levels_apart() -> None:
    level = match3.Level({**SMALL, "meta": {"z": [{"b": 1, "a": 2.5}], "a": {"y": "", "x": 1}}})
    level.save("level.toml")
    twins = [level, copy.deepcopy(level), match3.Level("level.toml")]
    assert len(set(twins)) == 1
    assert len({result.level_id for result in match3.simulate(twins, games=1)}) == 1


def test_numpy_values_serve_as_keys() -> None:
    amounts = dict(zip(np.arange(1, 3), np.array([5, 6]), strict=True))
    level = match3.Level({**SMALL, "goals": {"collect": amounts}})
    assert level == match3.Level({**SMALL, "goals": {"collect": {1: 5, 2: 6}}})


@pytest.mark.filterwarnings("ignore::gridplay.InputWarning")
@pytest.mark.parametrize("name", [b"Caf\xe9s gla\xe7ons", "果冻池".encode("gbk"), "果冻".encode()])
def test_a_file_keeps_its_bytes_whatever_they_were_read_as(name: bytes) -> None:
    def saved(level: match3.Level) -> bytes:
        pickle.loads(pickle.dumps(level)).save("out.toml")
        return Path("out.toml").read_bytes()

    data = EASY + b'name = "' + name + b'"\r\n'
    Path("in.toml").write_bytes(data)
    level = match3.Level("in.toml")
    assert saved(level) == data
    [tuned] = match3.tune(level, 1.0, games=50)
    assert saved(match3.Level(tuned.text)) == data.replace(b"25", b"1")
    assert name in saved(level.replace(moves=3).replace(moves=4))
    assert match3.Level(saved(level.replace(name="Forêt 🌲"))).name == "Forêt 🌲"


def test_a_rule_that_fell_under_meta_is_told_and_stops_studies_and_training() -> None:
    with pytest.warns(gridplay.InputWarning, match="`fall` stands under"):
        level = match3.Level(EASY + b"[meta]\nfall = 'diagonal'")
    with pytest.raises(gridplay.InputError, match="`fall` stands under"):
        match3.simulate(level)
    with pytest.raises(gridplay.InputError, match="`fall` stands under"):
        gymnasium.make("gridplay/Match3-v0", level=level)


def test_a_picture_sets_a_chinese_name_in_a_font_of_the_system() -> None:
    try:
        gridplay.dots.sheet(b"1 2", title="果冻")
    except gridplay.InputError:
        pytest.skip("this system has no Chinese font")
    level = match3.pack()[0].replace(name="果冻")
    assert "果冻" in level.picture().svg()
    assert "果冻" in match3.Game(level, seed=1).picture().svg()


def test_a_level_takes_its_rules_from_a_file_beside_it(tmp_path: Path) -> None:
    (tmp_path / "rules.toml").write_text("[rules]\nlike = 'tap'")
    (tmp_path / "level.toml").write_text(
        "format = 3\nrows = 3\ncols = 4\ncolors = 8\nmoves = 5\nrules.file = 'rules.toml'\n"
        'layout = "5678\\n12.*1\\n3445"\npieces.countdown.at = [{ cell = [1, 1] }]'
    )
    level = match3.Level(tmp_path / "level.toml")
    assert match3.Level(str(level)).to_dict()["rules"] == {"like": "tap"}
    game = match3.Game(level, 1)
    assert game.states == [match3.PieceState(0, 0, "countdown", 10, None, None, [])]
    game.play(((1, 2), (1, 2)))
    assert game.moves_played == 1


def test_a_level_may_be_json_and_is_saved_as_its_name_says() -> None:
    keys = {**SMALL, "format": 3, "jelly": [[1] * 6] * 6}
    level = match3.Level(keys)
    assert match3.Level(json.dumps(keys)) == level
    level.save("level.json")
    assert json.loads(Path("level.json").read_text()) == level.to_dict()
    match3.Level("level.json").save("level.toml")
    assert Path("level.toml").read_text() == str(level)
