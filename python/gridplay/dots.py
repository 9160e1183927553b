"""Connect-the-dots: the numbers 1 to N, scattered in a field of text, are joined in order.

A field is text, bytes or a path object. A picture is the name of a file, its bytes, or SVG text.
"""

import os
from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal

from _gridplay import native

from ._arguments import one_or_many, optional, shared_or_each, to_json
from ._files import Source, blaming, parse, read_bytes, read_text, text_or_path
from ._picture import Picture
from ._sheet import Fonts, PageOptions, Sheet, read_fonts

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["draw", "make", "picture", "sheet"]


def _field(field: Source, any_slope: bool) -> native.Field:
    return parse(field, lambda text: native.Field.parse(text, bool(any_slope)))


def draw(field: Source, *, any_slope: bool = False) -> str:
    r"""The figure, as text. Lines must be level, upright or at 45 degrees unless `any_slope`.

    >>> print(draw("1   2\n\n  3"), end="")
    +---+
       /
      +
    """
    return _field(field, any_slope).draw()


def _draw(text: str) -> native.Pages:
    return _field(text, any_slope=True).picture()


def picture(field: Source) -> Picture:
    """The figure, as a picture."""
    with blaming(field):
        return Picture(_draw, read_text(field))


def make(picture: Source, *, width: int | None = None, dots: int | None = None) -> str:
    """A field for `draw`, of up to `width` columns, that follows the outline in a picture."""
    source = text_or_path(picture, "<")
    width, dots = optional("width", width), optional("dots", dots)
    with blaming(source):
        return native.Field.trace(read_bytes(source), width, dots).text()


def sheet(
    pictures: Source | Iterable[Source],
    *,
    dots: int | Iterable[int | None] | None = None,
    title: str | Iterable[str | None] | None = None,
    lifts: bool = True,
    labels: Literal["numbers", "letters", "lowercase"] = "numbers",
    start: int | None = None,
    step: int = 1,
    count_down: bool = False,
    fonts: Fonts = (),
    **page: "Unpack[PageOptions]",
) -> Sheet:
    """A dot-to-dot page for each picture or field, as `gridplay dots sheet` makes them.

    `dots` and `title` are one value for all pages, or a list with one for each, where `None` is
    the default. With `lifts=False` the dots make one unbroken line, and the rest is printed.
    """
    files = []
    for given in one_or_many(pictures):
        source = text_or_path(given, "<\n")
        with blaming(source):
            path = os.fsdecode(source) if isinstance(source, os.PathLike) else None
            files.append((path, read_bytes(source)))
    shared_dots, own_dots = shared_or_each(dots)
    shared_title, own_titles = shared_or_each(title)
    counting = {"labels": labels, "start": start, "step": step, "count_down": count_down}
    return Sheet(
        native.dots_sheet,
        files,
        to_json({**counting, "dots": shared_dots, "lifts": lifts}),
        to_json({**page, "title": shared_title}),
        read_fonts(fonts),
        to_json({"dots": own_dots, "title": own_titles}),
    )
