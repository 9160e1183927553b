"""Studies give what the command gives, wherever their games are played."""

import json
import multiprocessing
import random
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

import pytest
from conftest import BUSY, command, command_json
from distributed import Client, LocalCluster

import gridplay
from gridplay import match3

POND = {
    "format": 3,
    "rows": 6,
    "cols": 6,
    "colors": 4,
    "moves": 6,
    "jelly": ["......", "......", "......", "..11..", ".1111.", "1....1"],
    "goals": {"jelly": True},
}


def careless(game: match3.Game) -> match3.Swap:
    return random.Random(game.seed).choice(game.swaps())


def test_results_are_those_of_the_command() -> None:
    match3.Level(BUSY).save("a.toml")
    match3.Level(BUSY).replace(moves=9).save("b.toml")
    usual = ["--games=300", "--seed=7"]
    [result] = match3.simulate("a.toml", games=300, seed=7, skill=30, target_win_rate=0.8)
    assert result == command_json(
        "match", "simulate", "a.toml", *usual, "--skill=30", "--target-win-rate=0.8"
    )
    assert 0 < result.wins < result["games"] == 300
    ours = match3.compare("a.toml", "b.toml", games=300, seed=7)
    assert ours.items() <= command_json("match", "compare", "a.toml", "b.toml", *usual).items()
    ours = match3.explain("a.toml", games=20, seed=7)
    assert (
        ours.items() <= command_json("match", "explain", "a.toml", "--games=20", "--seed=7").items()
    )
    with pytest.warns(gridplay.InputWarning, match="so few games"):
        [tuned] = match3.tune("a.toml", 0.7, games=300, seed=7)
    command_json("match", "tune", "a.toml", "--win-rates=0.7", "-o", "tuned", *usual)
    assert tuned.text == Path("tuned/a.toml").read_text()
    assert "# a remark" in tuned.text
    assert match3.Level(tuned.text).moves == tuned.moves


def test_packs_compare_as_in_the_command_on_any_executor() -> None:
    level = match3.Level(BUSY)
    other = level.replace(name="Other")
    old = {"2.toml": level, "10.toml": level, "cave/1.toml": level}
    new = {"2.toml": level, "3.toml": other, "cave/1.toml": level.replace(moves=40)}
    for folder, pack in (("old", old), ("new", new)):
        Path(folder, "cave").mkdir(parents=True)
        Path(folder, "rules.toml").write_text("[rules]\n")
        for path, it in pack.items():
            it.save(Path(folder, path))
    ours = match3.compare_packs("old", Path("new"), tolerance="5%", seed=7)
    assert [it.shift for it in ours] == ["alike", "added", "beyond", "removed"]
    lines = command("match", "compare", "old", "new", "--seed=7", "--json").splitlines()
    assert ours == [{**json.loads(line), "seed": 7} for line in lines]
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        assert match3.compare_packs(old, new, seed=7, executor=pool) == ours
    found = match3.compare(level, new["cave/1.toml"], tolerance=0.05, games=200, seed=7)
    assert (found.shift, found.tolerance) == ("beyond", 0.05)
    with pytest.raises(gridplay.InputError, match="a tolerance is"):
        match3.compare_packs(old, new, tolerance=5)


@pytest.mark.filterwarnings("ignore:with so few games")
def test_tuning_leaves_what_is_locked() -> None:
    [tuned] = match3.tune(BUSY, 0.7, lock=["goals", "weights"], games=300, seed=7)
    assert {change.key for change in tuned.changes} <= {"moves"}
    with pytest.raises(gridplay.InputError, match="cannot be locked"):
        match3.tune(BUSY, 0.7, lock="moves")


@pytest.mark.filterwarnings("ignore:with so few games")
def test_levels_are_invented_as_in_the_command_on_any_executor() -> None:
    match3.Level(POND).save("pond.json")
    invent = partial(match3.invent, "pond.json", "60%", count=2, games=200, seed=7)
    ours = invent()
    options = ["--win-rate=0.6", "--count=2", "--games=200", "--seed=7", "--json"]
    lines = command("match", "invent", "--like=pond.json", "-o", "new", *options).splitlines()
    assert ours == [{**json.loads(line), "path": None} for line in lines]
    assert len({match3.Level(POND), *(match3.Level(it.text) for it in ours)}) == 3
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        assert invent(executor=pool) == ours


@pytest.mark.filterwarnings("ignore:with so few games")
def test_an_example_that_gives_no_level_is_named() -> None:
    match3.Level({**POND, "moves": 1, "goals": {"score": 10**8}}).save("steep.toml")
    with pytest.warns(gridplay.InputWarning, match=r"steep\.toml: .* too hard"):
        assert match3.invent("steep.toml", 0.9, games=100, seed=7) == []
    match3.Level(POND).replace(goals=None).save("aimless.toml")
    with pytest.raises(gridplay.InputError, match="no \\[goals]") as refusal:
        match3.invent([POND, "aimless.toml"], 0.5)
    assert refusal.value.path == "aimless.toml"
    with pytest.raises(gridplay.InputError, match="goals") as refusal:
        match3.compare_packs({"a": POND}, {"a": POND, "b": "aimless.toml"})
    assert refusal.value.path == "b"


def test_edits_are_suggested_as_in_the_command_on_any_executor() -> None:
    match3.Level(POND).save("pond.toml")
    ours = match3.suggest(POND, games=150, seed=7)
    theirs = command_json("match", "explain", "pond.toml", "--suggest", "--games=150", "--seed=7")
    assert ours == theirs["suggestions"]
    assert ours[0].difference > 0 > ours[-1].difference
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        assert match3.suggest(POND, games=150, seed=7, executor=pool) == ours


def test_a_bot_of_ones_own_gets_extra_moves_only_if_asked() -> None:
    simulate = partial(match3.simulate, BUSY, games=20, seed=1, bot=careless)
    [plain], [played_on] = simulate(), simulate(extra_moves=True)
    assert plain.win_rate_with_extra_moves is None
    assert len(played_on.win_rate_with_extra_moves) == 5
    assert (plain.wins, plain.score) == (played_on.wins, played_on.score)


def test_a_function_can_be_the_bot() -> None:
    def lowest(game: match3.Game) -> match3.Swap:
        played.append(game.moves_left)
        return game.swaps()[-1]

    played: list[int] = []
    [result] = match3.simulate(BUSY, games=25, bot=lowest, per_game=True)
    assert (result.bot, result.moves, played.count(12)) == ("lowest", len(played), 25)
    assert [record.game for record in result.per_game] == list(range(25))
    assert match3.simulate(BUSY, games=5, bot=lambda game: None)[0].moves == 0
    # The players of each skill remain the built-in ones.
    skills = match3.explain(BUSY, games=10, seed=1, bot=lambda game: None).skills
    assert skills == match3.explain(BUSY, games=10, seed=1).skills


def test_the_error_of_a_bot_comes_through() -> None:
    def broken(game: match3.Game) -> None:
        raise ZeroDivisionError("mine")

    with pytest.raises(ZeroDivisionError, match="mine"):
        match3.simulate(BUSY, bot=broken)
    with ThreadPoolExecutor(2) as pool, pytest.raises(gridplay.InputError, match="not legal"):
        match3.simulate(BUSY, bot=lambda game: ((2, 5), (2, 6)), executor=pool)


def test_progress_counts_every_game(capsys: pytest.CaptureFixture[str]) -> None:
    seen: list[tuple[int, int | None]] = []
    match3.simulate([BUSY, BUSY], games=50, progress=lambda *both: seen.append(both))
    assert (seen[-1], seen) == ((100, 100), sorted(seen))
    assert not capsys.readouterr().err
    match3.simulate(BUSY, games=50, progress=True)
    assert capsys.readouterr().err.endswith("\r50 of 50 games\n")


def test_other_processes_give_the_local_result() -> None:
    levels = [match3.Level(BUSY), match3.pack()[1]]
    simulate = partial(match3.simulate, levels, games=61, seed=2**63, first_game=5, per_game=True)
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        for bot in ("random", careless):
            assert simulate(bot=bot, executor=pool) == simulate(bot=bot, threads=1)


@pytest.mark.filterwarnings("ignore:with so few games")
def test_dask_gives_the_local_result_though_a_worker_is_killed() -> None:
    games = 4000
    killed: list[tuple[Any, int]] = []
    with (
        LocalCluster(
            n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
        ) as cluster,
        Client(cluster) as client,
    ):

        def kill_a_worker(done: int, total: int | None) -> None:
            busy = [address for address, tasks in client.processing().items() if tasks]
            if done > games // 5 and busy and not killed:
                [nanny] = [it for it in cluster.workers.values() if it.worker_address == busy[0]]
                process = nanny.process.process._process
                process.kill()
                killed.append((process, done))

        executor = client.get_executor()
        there = match3.simulate(
            BUSY, games=games, seed=3, executor=executor, progress=kill_a_worker
        )
        [(process, done)] = killed
        assert done < games
        assert not process.is_alive()
        tuned = match3.tune([BUSY, BUSY], "0.8..0.5", games=400, seed=3, executor=executor)
    assert there == match3.simulate(BUSY, games=games, seed=3)
    assert tuned == match3.tune([BUSY, BUSY], [0.8, 0.5], games=400, seed=3)


def test_a_worker_of_another_release_refuses_its_shard() -> None:
    class Elsewhere(ThreadPoolExecutor):
        def submit(self, work: Any, /, *args: Any, **keywords: Any) -> Any:
            job, _ = args[0].__getnewargs__()
            return super().submit(type(args[0]), job, "0.0.1")

    with Elsewhere(1) as pool, pytest.raises(gridplay.InputError, match=r"study has 0\.0\.1"):
        match3.simulate(BUSY, executor=pool)
