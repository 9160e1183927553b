"""Playing the games of jobs in shards, on any executor.

A game depends only on the seed and its number, and tallies add up exactly, so the size and order
of the shards change nothing. Their size follows the time that those before them took.
"""

import time
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from itertools import islice

from _gridplay import native

from ._game import Game, Swap, to_swap
from ._level import Level

Bot = Callable[[Game], Swap | None]
Played = tuple[native.Tally, float]

# A shard here ends soon after Ctrl-C. One that is sent away must be worth the journey.
LOCAL_SECONDS, REMOTE_SECONDS = 0.03, 0.25
# Even a quick job is cut this finely, so that all workers get some of it.
_FEWEST_SHARDS = 16


def play_shard(shard: native.Job, bot: Bot | None) -> Played:
    """What a worker runs. It gives the seconds taken too."""
    start = time.perf_counter()
    if bot is None:
        return shard.run(), time.perf_counter() - start
    level = Level(shard.level())

    def choose(game: native.MatchGame, seed: int) -> Swap | None:
        swap = bot(Game._of(game, level, seed))
        return None if swap is None else to_swap(swap)

    return shard.run_with(choose), time.perf_counter() - start


def play_jobs(
    jobs: Sequence[tuple[native.Job, Bot | None]],
    executor: Executor | None,
    seconds: float,
    most_pending: int,
) -> Generator[tuple[int, native.Tally], None, None]:
    """The tallies of shards that take about `seconds` each, each after the index of its job.

    With no executor they run here.
    """
    largest = -(sum(job.games()[0] - job.games()[1] for job, _ in jobs) // _FEWEST_SHARDS)
    size, room = 1, 2

    def cut() -> Iterator[tuple[int, native.Job, Bot | None]]:
        """Each shard has the `size` of the moment at which it is taken."""
        for index, (job, bot) in enumerate(jobs):
            first, end = job.games()
            while first < end:
                shard = job.part(first, first + size)
                first += size
                yield index, shard, bot

    shards = cut()
    pending: dict[Future[Played], int] = {}
    try:
        while True:
            if executor is None:
                played = [(at, play_shard(shard, bot)) for at, shard, bot in islice(shards, 1)]
            else:
                for index, shard, bot in islice(shards, room - len(pending)):
                    pending[executor.submit(play_shard, shard, bot)] = index
                # On Windows, Ctrl-C does not end a wait that has no timeout.
                done, _ = wait(pending, timeout=0.2, return_when=FIRST_COMPLETED)
                played = [(pending.pop(future), future.result()) for future in done]
            if not played and not pending:
                return
            for index, (tally, taken) in played:
                size = max(1, min(largest, int(tally.games() * seconds / max(taken, 1e-6))))
                room = min(room + 2, most_pending)
                yield index, tally
    finally:
        for future in pending:
            future.cancel()
