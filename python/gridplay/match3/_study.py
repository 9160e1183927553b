"""What a level designer asks. The library decides which games to play; this sees them played."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypedDict

from _gridplay import native
from _gridplay.errors import InputError

from .._arguments import MAX_SEED, brief, natural, one_or_many, optional, seed_or_new
from .._files import FilePath, FileText, blaming, warn
from .._progress import Progress, showing
from .._record import Record, from_json
from ._level import Level, LevelLike
from ._packs import read_pack
from ._shards import LOCAL_SECONDS, REMOTE_SECONDS, Bot, play_jobs

if TYPE_CHECKING:
    from typing_extensions import Unpack

_MAX_THREADS = 1024
_MAX_REMOTE_SHARDS = 4096


class Options(TypedDict, total=False):
    """The keywords that every study takes."""

    games: int
    bot: str | Bot
    skill: int
    seed: int | None
    first_game: int
    extra_moves: bool
    threads: int
    executor: Executor | None
    progress: Progress


def _player(bot: object, skill: int | None) -> str | None:
    if skill is None:
        if bot is None or isinstance(bot, str) or callable(bot):
            return bot if isinstance(bot, str) else None
        raise InputError(f"`bot` must be a name or a function, not {brief(bot)}")
    if bot is not None:
        raise InputError("give `bot` or `skill`, not both")
    return f"skill-{natural('skill', skill, 0, 100)}"


@contextmanager
def _studying(
    jobs: int | None,
    games: int | None = None,
    bot: str | Bot | None = None,
    skill: int | None = None,
    seed: int | None = None,
    first_game: int = 0,
    extra_moves: bool | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    progress: Progress = False,
) -> Iterator[tuple[native.Study, Callable[[str], Record]]]:
    """A study of so many `jobs`, if that is known, and the reader of its results."""
    own = bot if callable(bot) else None
    threads = optional("threads", threads, 1, _MAX_THREADS) or os.cpu_count() or 1
    seconds, most = (LOCAL_SECONDS, 2 * threads)
    done = 0

    def play(batch: list[tuple[native.Job, bool]]) -> Iterator[tuple[int, native.Tally]]:
        nonlocal done
        first, end = batch[0][0].games()
        work = [(job, own if is_players else None) for job, is_players in batch]
        with closing(play_jobs(work, executor, seconds, most)) as shards:
            for index, tally in shards:
                done += tally.games()
                show(done, jobs and jobs * (end - first))
                yield index, tally

    def read(json: str) -> Record:
        result = Record(from_json(json))
        if own is not None and "bot" in result:
            result["bot"] = getattr(own, "__name__", type(own).__name__)
        return result

    games = optional("games", games, 1, MAX_SEED)
    first_game = natural("first_game", first_game, 0, MAX_SEED)
    # A bot of the user's own may learn from its games, so it plays on only if that is asked for.
    plays_on = own is None if extra_moves is None else bool(extra_moves)
    study = native.Study(play, _player(bot, skill), seed_or_new(seed), games, first_game, plays_on)
    with ExitStack() as stack:
        show = stack.enter_context(showing(progress, "games"))
        if executor is not None:
            seconds, most = REMOTE_SECONDS, _MAX_REMOTE_SHARDS
        elif own is None:
            executor = ThreadPoolExecutor(threads)
            stack.callback(executor.shutdown, wait=False)
        yield study, read


def _levels(levels: Any) -> list[Level]:
    return [Level(level) for level in one_or_many(levels)]


def simulate(
    levels: LevelLike | Iterable[LevelLike],
    *,
    target_win_rate: float | None = None,
    per_game: bool = False,
    **options: "Unpack[Options]",
) -> list[Record]:
    """A result for each level, with `wins`, `games`, `win_rate` and the rest of `--json`.

    `target_win_rate` adds the `target_move_limit`, and `per_game` a record of each game.
    """
    results, listed = [], _levels(levels)
    with _studying(len(listed), **options) as (study, read):
        for level in listed:
            warn(study.notes(level._native, target_win_rate))
            report, records = study.simulate(level._native, target_win_rate, bool(per_game))
            results.append(Record(read(report), path=level.path))
            if per_game:
                results[-1]["per_game"] = from_json(records)
    return results


def explain(level: LevelLike, **options: "Unpack[Options]") -> Record:
    """Why a level is as hard as it is: its `goals`, the cells `left_over`, `stars` and more."""
    level = Level(level)
    with _studying(None, **options) as (study, read):
        return read(study.explain(level._native))


def compare(
    a: LevelLike,
    b: LevelLike,
    *,
    tolerance: float | str | None = None,
    **options: "Unpack[Options]",
) -> Record:
    """Both levels on the same seeds: B's win rate less A's is the `difference`.

    With a `tolerance`, `shift` says whether that is "beyond" it, "within" it or "in-doubt".
    """
    a, b = Level(a), Level(b)
    with _studying(2, **options) as (study, read):
        report, judged = study.compare(a._native, b._native, _as_text(tolerance))
        result = read(report)
        if tolerance is not None:
            result["tolerance"], result["shift"] = from_json(judged)
        return result


def compare_packs(
    old: FilePath | Mapping[str, LevelLike],
    new: FilePath | Mapping[str, LevelLike],
    *,
    tolerance: float | str | None = None,
    **options: "Unpack[Options]",
) -> list[Record]:
    """A result for each level of two folders, or of two mappings from paths to levels.

    Its `shift` is "beyond" if its win rate surely moved by more than the `tolerance`, which is 0.05
    by default. Only levels that changed are played, and `games` is the most that one gets.
    """
    packs = [read_pack(old), read_pack(new)]
    with _studying(None, **options) as (study, read):
        has_games = options.get("games") is not None
        return [read(it) for it in study.compare_packs(packs, _as_text(tolerance), has_games)]


def _as_text(tolerance: float | str | None) -> str | None:
    return None if tolerance is None else str(tolerance)


def tune(
    levels: LevelLike | Iterable[LevelLike],
    win_rates: float | str | Iterable[float],
    *,
    max_moves: int | None = None,
    lock: str | Iterable[str] = (),
    **options: "Unpack[Options]",
) -> list[Record]:
    """Brings each level to a win rate: one for all, one for each, or a ramp such as "0.9..0.3".

    `lock` keeps the "goals", the "weights" or both as they are.

    A result says whether the rate was `reached`, and if not, gives `advice`. It lists the
    `changes`, and has the new file as `text`. No file is written: `Level(result.text)` is the new
    level, whose `save` writes the old file's bytes with only those values changed.
    """
    listed, max_moves = _levels(levels), optional("max_moves", max_moves, 1)
    rates = native.win_rates(",".join(map(str, one_or_many(win_rates))), len(listed))
    locks = [part for name in one_or_many(lock) for part in str(name).split(",")]
    for level in listed:
        with blaming(level.path and Path(level.path)):
            native.check_tunable(str(level))
    with _studying(None, **options) as (study, read):
        warn(study.tuning_notes())
        results = []
        for level, rate in zip(listed, rates, strict=True):
            report, data = study.tune(level._text, level._text.data, rate, max_moves, locks)
            result = read(report)
            results.append(Record(result, path=level.path, text=FileText.of(result.text, data)))
        return results


def invent(
    like: LevelLike | Iterable[LevelLike],
    win_rate: float | str,
    *,
    count: int = 1,
    **options: "Unpack[Options]",
) -> list[Record]:
    """So many new levels with the pieces, goals, rules and about the moves of the examples.

    A result has the level's `win_rate`, the index of its `example`, and its file as `text`. No file
    is written: `Level(result.text)` is the new level. A warning tells of each example that was
    given up, and why. If all were, there are fewer results than `count`.
    """
    examples, count = _levels(like), natural("count", count, 1)
    for level in examples:
        with blaming(level.path and Path(level.path)):
            native.check_example(level._native)
    with _studying(None, **options) as (study, read):
        warn(study.tuning_notes())
        found, given_up = study.invent([it._native for it in examples], str(win_rate), count)
        warn(f"{examples[at].path or f'example {at}'}: {advice}" for at, advice in given_up)
        return [Record(read(level), path=None) for level in found]


def suggest(level: LevelLike, **options: "Unpack[Options]") -> list[Record]:
    """The few single edits to the layout that move the win rate most, the most helpful first.

    A result has the edit as a `message`, its `difference` in win rate, and the edited file as
    `text`. As in the command's `--json`, its `cell` counts from 1.
    """
    level = Level(level)
    with _studying(None, **options) as (study, read):
        return [read(edit) for edit in study.suggest(level._native)]
