"""What dot-to-dot and maze sheets have in common."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Literal, TypedDict

from _gridplay import native

from ._arguments import one_or_many
from ._files import FilePath, read_bytes, warn
from ._picture import Picture
from ._record import Record, from_json


class PageOptions(TypedDict, total=False):
    """The keywords that every sheet takes alike. They are the options of the command."""

    answers: bool
    answer_key: bool
    paper: Literal["a4", "letter"]
    orientation: Literal["auto", "portrait", "landscape"]
    lang: Literal["en", "zh"]
    instruction: str
    name_line: bool
    page_numbers: bool


Fonts = FilePath | bytes | Sequence[FilePath | bytes]


def read_fonts(fonts: Fonts) -> list[bytes]:
    return [read_bytes(Path(it) if isinstance(it, str) else it) for it in one_or_many(fonts)]


class Sheet(Picture):
    """Pages to print. `puzzles` has the figures of each puzzle on them."""

    __module__ = "gridplay"

    def __init__(
        self, make: Callable[..., tuple[native.Pages, str, list[str]]], *arguments: object
    ) -> None:
        self._pages, reports, notes = make(*arguments)
        self._recipe = (make, *arguments)
        self.puzzles: list[Record] = from_json(reports)
        warn(notes)
