"""Match-3: every run of three or more tiles of one color vanishes.

- A board of any size answers the exercises. It is rows of ints, an array, text or a path object.
- A `Level` describes a whole game, and a `Game` plays it.
- `simulate`, `explain`, `compare`, `compare_packs` and `tune` let a bot play levels many times.
- `invent` makes new levels after examples, and `suggest` finds edits that move a win rate.
"""

from ._board import Board, cascade, clear, generate, swaps
from ._game import Game, Goal, PieceState, Swap
from ._level import Level, pack
from ._study import Options, compare, compare_packs, explain, invent, simulate, suggest, tune

__all__ = [
    "Board",
    "Game",
    "Goal",
    "Level",
    "Options",
    "PieceState",
    "Swap",
    "cascade",
    "clear",
    "compare",
    "compare_packs",
    "explain",
    "generate",
    "invent",
    "pack",
    "simulate",
    "suggest",
    "swaps",
    "tune",
]
