"""Packs of levels as callers give them."""

import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from _gridplay import native
from _gridplay.errors import InputError

from .._arguments import brief
from .._files import FilePath, blaming, read_bytes
from ._level import Level, LevelLike


def read_pack(pack: FilePath | Mapping[str, LevelLike]) -> list[tuple[str, native.Level]]:
    """Each level with its path within the pack."""
    if isinstance(pack, Mapping):
        return [(str(path), _studied(level, Path(str(path)))) for path, level in pack.items()]
    if not isinstance(pack, str | os.PathLike):
        raise InputError(f"expected a folder, or a mapping from paths to levels, not {brief(pack)}")
    files = _level_files(Path(pack))
    return [(file.relative_to(pack).as_posix(), _studied(file, file)) for file in files]


def _studied(source: LevelLike, path: Path) -> native.Level:
    """The level, if its figures would not mislead. An error names its `path`."""
    with blaming(path):
        level = Level(source)._native
        native.check_studied(level)
    return level


def _level_files(folder: Path) -> Iterator[Path]:
    """The levels in `folder`, and then those in its subfolders, as the command finds them."""
    paths = sorted((it for it in folder.iterdir() if not it.name.startswith(".")), key=_by_number)
    yield from (path for path in paths if not path.is_dir() and _is_level(path))
    for path in paths:
        if path.is_dir() and not path.is_symlink():
            yield from _level_files(path)


def _is_level(path: Path) -> bool:
    if path.suffix.lower() not in (".toml", ".json"):
        return False
    with blaming(path):
        text, _ = native.decode(read_bytes(path))
    return native.is_level_file(path.name, text)


def _by_number(path: Path) -> tuple[str, str]:
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(20), path.name.lower()), path.name
