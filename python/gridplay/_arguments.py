"""Checking plain arguments, so that an error names the argument."""

import json
import operator
import os
import reprlib
from collections.abc import Iterable, Mapping
from typing import Any, SupportsIndex

from _gridplay.errors import InputError

MAX_SEED = 2**64 - 1


def brief(value: object) -> str:
    """`value` for a message. Python refuses to print a vast int."""
    if isinstance(value, int) and value.bit_length() > 256:
        return f"a number of {value.bit_length()} bits"
    return reprlib.repr(value)


def integer(name: str, value: Any) -> int:
    try:
        return operator.index(value)
    except TypeError:
        raise InputError(f"`{name}` must be an int, not {brief(value)}") from None


def natural(name: str, value: SupportsIndex, least: int = 0, most: int = 2**32 - 1) -> int:
    number = integer(name, value)
    if number < least:
        raise InputError(f"`{name}` must be at least {least}, not {brief(number)}")
    if number > most:
        raise InputError(f"`{name}` is over the limit of {most}", "limit")
    return number


def optional(name: str, value: int | None, least: int = 0, most: int = 2**32 - 1) -> int | None:
    return None if value is None else natural(name, value, least, most)


def pair(name: str, value: Any) -> tuple[Any, Any]:
    try:
        first, second = value
    except (TypeError, ValueError):
        raise InputError(f"`{name}` must be a pair, not {brief(value)}") from None
    return first, second


def _is_many(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping)


def one_or_many(value: Any) -> list[Any]:
    return list(value) if _is_many(value) else [value]


def shared_or_each(value: Any) -> tuple[Any, list[Any]]:
    """The one value that all share, or else `None` and the value of each."""
    return (None, list(value)) if _is_many(value) else (value, [])


def seed_or_new(seed: int | None) -> int:
    if seed is None:
        return int.from_bytes(os.urandom(4), "little")
    return natural("seed", seed, 0, MAX_SEED)


def _plain(value: Any) -> Any:
    """`value` with Python's own types in place of NumPy's, in keys too."""
    value = value.tolist() if hasattr(value, "tolist") else value
    if isinstance(value, Mapping):
        return {_plain(key): _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return tuple(map(_plain, value))
    if not isinstance(value, str | int | float | None):
        raise TypeError(f"{brief(value)} is not plain data")
    return value


def to_json(value: object) -> str:
    try:
        return json.dumps(_plain(value), allow_nan=False)
    except (TypeError, ValueError, RecursionError) as error:
        raise InputError(str(error)) from None
