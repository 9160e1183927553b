"""Mazes to print."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from _gridplay import native
from _gridplay.errors import InputError

from .._arguments import natural, one_or_many, optional, seed_or_new, to_json
from .._files import Source
from .._sheet import Fonts, PageOptions, Sheet, read_fonts
from ._maze import Maze

if TYPE_CHECKING:
    from typing_extensions import Unpack


def _make(
    mazes: list[Maze], per_page: int | None, page: str, fonts: list[bytes]
) -> tuple[native.Pages, str, list[str]]:
    return native.maze_sheet([maze._native for maze in mazes], per_page, page, fonts)


def sheet(
    mazes: Maze | Source | Iterable[Maze | Source] | None = None,
    *,
    count: int | None = None,
    rows: int = 11,
    cols: int = 11,
    balls: int = 1,
    seed: int | None = None,
    per_page: int | None = None,
    open: bool = False,
    title: str | None = None,
    fonts: Fonts = (),
    **page: "Unpack[PageOptions]",
) -> Sheet:
    """Pages with `mazes`, or with `count` new ones of rising par."""
    if (mazes is None) == (count is None):
        raise InputError("give either `mazes` or `count`")
    if count is not None:
        size, balls = (natural("rows", rows), natural("cols", cols)), natural("balls", balls)
        listed = native.Maze.rising(size, balls, natural("count", count, 1), seed_or_new(seed))
    else:
        listed = one_or_many(mazes)
    per_page = optional("per_page", per_page)
    checked = [Maze(it, open=open) for it in listed]
    return Sheet(_make, checked, per_page, to_json({**page, "title": title}), read_fonts(fonts))
