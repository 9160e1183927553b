"""Levels."""

import json
import os
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

from _gridplay import native

from .._arguments import to_json
from .._files import FilePath, FileText, Source, blaming, read_file_text, text_or_path, warn, write
from .._picture import Picture, Pictured


class Level(Pictured):
    """A playable level, from the name of a file, TOML, JSON, or a dict with the keys of the file.

    In a dict `format` may be left out. As text a level is its file. One that takes its rules
    from another file is written anew, with those rules in it.

    >>> level = Level({"rows": 8, "cols": 8, "colors": 5, "moves": 20, "goals": {"score": 900}})
    >>> level.replace(moves=12).moves
    12
    """

    _native: native.Level
    _text: FileText
    path: str | None
    """The file that it was read from."""

    def __init__(self, source: "LevelLike | native.Level") -> None:
        self.path = None
        if isinstance(source, Level):
            self._native, self._text, self.path = source._native, source._text, source.path
        elif isinstance(source, native.Level):
            self._native, self._text = source, read_file_text(source.text())
        elif isinstance(source, Mapping):
            self._native = native.Level.from_spec(to_json({"format": 2, **source}))
            self._text = read_file_text(self._native.text())
        else:
            if not (isinstance(source, str) and _is_json(source)):
                source = text_or_path(source, "=\n")
            with blaming(source):
                self._text = read_file_text(source)
                rules = _shared_rules(self._text, source)
                if rules is None:
                    self._native = native.Level.parse(self._text)
                else:
                    self._native = native.Level.parse_with(self._text, rules)
                    self._text = read_file_text(self._native.text())
            warn(self._native.notes())
            if isinstance(source, os.PathLike):
                self.path = os.fsdecode(source)

    def to_dict(self) -> dict[str, Any]:
        """The keys of its file."""
        return dict(json.loads(self._native.spec()))

    @cached_property
    def _keys(self) -> dict[str, Any]:
        return self.to_dict()

    def replace(self, **keys: Any) -> "Level":
        """The level with other values for these keys of its file. `None` takes a key out.

        Its text is written anew, without the comments.
        """
        spec = {**self.to_dict(), **keys}
        level = Level({key: value for key, value in spec.items() if value is not None})
        data = level._native.encode_like(self._text.data)
        level._text = FileText.of(level._text, data)
        return level

    def save(self, path: FilePath) -> None:
        """Writes or replaces a file. A level that was read from one keeps its bytes.

        The level is written anew if the name ends in `.json` or `.toml` and its text is the other.
        """
        suffix, is_json = Path(os.fsdecode(path)).suffix.lower(), _is_json(self._text)
        if suffix == ".json" and not is_json:
            write(path, f"{self._native.spec()}\n".encode())
        elif suffix == ".toml" and is_json:
            write(path, self._native.text().encode())
        else:
            write(path, self._text.data)

    @property
    def name(self) -> str | None:
        """What it is called."""
        name: str | None = self._keys.get("name")
        return name

    @property
    def rows(self) -> int:
        """The height."""
        return int(self._keys["rows"])

    @property
    def cols(self) -> int:
        """The width."""
        return int(self._keys["cols"])

    @property
    def moves(self) -> int:
        """The move limit."""
        return int(self._keys["moves"])

    def picture(self) -> Picture:
        """The board before the deal, with the goals."""
        return Picture(_draw, self)

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        name = "" if self.name is None else f" {self.name!r}"
        return f"<Level{name}: {self.rows}x{self.cols}, {self.moves} moves>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Level) and self._native.text() == other._native.text()

    def __hash__(self) -> int:
        return hash(self._native.text())

    def __reduce__(self) -> tuple[Any, ...]:
        return Level, (self._text,), {"path": self.path}


LevelLike = Level | Source | Mapping[str, Any]


def _is_json(text: str) -> bool:
    return text.lstrip().startswith("{") and '"' in text


def _shared_rules(text: str, source: Source) -> str | None:
    """The text of the file of rules beside the level, if it was read from a file that names one."""
    if not isinstance(source, os.PathLike) or (name := native.Level.rules_file(text)) is None:
        return None
    path = Path(source).with_name(name)
    with blaming(path):
        rules = read_file_text(path)
        native.Level.check_rules(rules)
    return rules


def _draw(level: Level) -> native.Pages:
    return level._native.picture()


def pack() -> list[Level]:
    """The built-in levels."""
    return [Level(level) for level in native.Level.pack()]
