"""Records the steps of a learner's program, as lines of JSON that `record.rs` reads.

Recording must not change what the program does. So this calls none of the program's code, not
even a `__repr__`, takes nothing from an iterator, and keeps no value alive. When it reaches a
limit, it says so and steps aside, and the program runs on.
"""

from __future__ import annotations

import ast
import builtins
import contextlib
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from inspect import CO_OPTIMIZED
from itertools import islice
from json import dumps
from time import monotonic
from types import (
    BuiltinFunctionType,
    CodeType,
    FrameType,
    FunctionType,
    GetSetDescriptorType,
    MemberDescriptorType,
    MethodType,
    ModuleType,
    NoneType,
)
from typing import Any

# A program may replace a built-in function, so this module has a copy of them all.
__builtins__ = dict(vars(builtins))

# Of a deep stack, only the outermost call and so many of the innermost are shown.
INNER_CALLS = 5
MAX_VARIABLES = 40
# How much of one value is shown: characters, levels of nesting, and the side of a grid.
MAX_CHARS, MAX_NESTING, MAX_SIDE = 160, 4, 50
MAX_CELL_CHARS = 12
# A number below this fits in a cell, and one with more bits than that is shown only roughly.
LONG = 10**11
MAX_BITS = 400

BRACKETS: dict[Any, tuple[str, str]] = {
    list: ("[", "]"),
    tuple: ("(", ")"),
    set: ("{", "}"),
    frozenset: ("frozenset({", "})"),
    deque: ("deque([", "])"),
    dict: ("{", "}"),
}
CODE = (FunctionType, BuiltinFunctionType, MethodType, ModuleType, type)
OWN_MODULES = ("__main__", "submission")
TOOL, EVENTS = sys.monitoring.DEBUGGER_ID, sys.monitoring.events
LOCAL_EVENTS = EVENTS.LINE | EVENTS.PY_RETURN | EVENTS.PY_YIELD


def base_of(value: object) -> type | None:
    """The built-in container that `value` is. Its methods are safe, and a subclass's are not."""
    kind = type(value)
    return kind if kind in BRACKETS else next((it for it in BRACKETS if issubclass(kind, it)), None)


def items_of(value: object, most: int) -> list[Any]:
    return list(islice(base_of(value).__iter__(value), most))


def attributes(value: object) -> dict[str, object] | None:
    """Those of an object of one of the program's own classes."""
    if type.__getattribute__(type(value), "__module__") not in OWN_MODULES:
        return None
    found = {}
    for kind in type.__getattribute__(type(value), "__mro__")[:-1]:
        for name, member in type.__getattribute__(kind, "__dict__").items():
            if type(member) is GetSetDescriptorType and name == "__dict__":
                found.update(islice(dict.items(member.__get__(value)), MAX_VARIABLES))
            elif type(member) is MemberDescriptorType:
                with contextlib.suppress(AttributeError):
                    found[name] = member.__get__(value)
    return {name: it for name, it in found.items() if type(name) is str}


def spell(value: object, room: int = MAX_CHARS, outer: tuple[int, ...] = ()) -> str:
    """Like `repr`, in about `room` characters. An ellipsis stands for what is left out."""
    kind = type(value)
    if kind is int:
        bits = value.bit_length()
        return repr(value) if bits <= MAX_BITS else f"≈{'-' * (value < 0)}2**{bits - 1}"
    if kind in (bool, float, complex, NoneType):
        return repr(value)
    if kind in (str, bytes, bytearray):
        return repr(value[: max(room, 8)]) + "…" * (len(value) > max(room, 8))
    if kind is range:
        return f"range({spell(value.start)}, {spell(value.stop)}, {spell(value.step)})"

    name, base = type.__getattribute__(kind, "__name__"), base_of(value)
    parts: Iterable[tuple[str, object]]
    inner = (*outer, id(value))
    if base is dict:
        parts = ((spell(key, room, inner) + ": ", it) for key, it in dict.items(value))
    elif base:
        parts = (("", it) for it in base.__iter__(value))
    elif issubclass(kind, BaseException):
        parts = (("", it) for it in BaseException.args.__get__(value))
    elif (own := attributes(value)) is not None:
        parts = ((f"{key}=", it) for key, it in own.items())
    else:
        return f"<{name}>"
    start, end = BRACKETS.get(base) or (f"{name}(", ")")
    if id(value) in outer:
        return f"{start}↻{end}"
    if len(outer) == MAX_NESTING:
        return f"{start}…{end}"
    texts = []
    for label, item in parts:
        if room <= 0:
            texts.append("…")
            break
        texts.append(label + spell(item, room, inner))
        room -= len(texts[-1]) + 2
    if base is set and not texts:
        return "set()"
    return start + ", ".join(texts) + "," * (base is tuple and len(texts) == 1) + end


def cell_text(value: object) -> str:
    is_plain = type(value) is str and value[:MAX_CELL_CHARS].isprintable()
    text = value if is_plain else spell(value, MAX_CELL_CHARS)
    return text if len(text) <= MAX_CELL_CHARS else text[:MAX_CELL_CHARS] + "…"


def cell_texts(row: object) -> list[str] | None:
    """The texts of a row's first cells, if it has only simple values."""
    if type(row) is str:
        return list(map(cell_text, row[:MAX_SIDE]))
    if base_of(row) not in (list, tuple, deque):
        return None
    items = items_of(row, MAX_SIDE)
    kinds = set(map(type, items))
    if kinds <= {int, bool} and max(map(abs, items), default=0) < LONG:
        return list(map(repr, items))
    return list(map(cell_text, items)) if kinds <= {int, bool, float, str, NoneType} else None


def length_of(value: object) -> int:
    return (base_of(value) or str).__len__(value)


def are_cells(items: list[Any]) -> bool:
    return all(
        type(it) is tuple
        and len(it) == 2
        and type(it[0]) is type(it[1]) is int
        and abs(it[0]) + abs(it[1]) < LONG
        for it in items
    )


def shape_of(value: object) -> dict[str, object] | None:
    """How `value` can be drawn: as a collection of cells, as a table, or as one row."""
    base = base_of(value)
    if base in (None, tuple):
        return None
    items, length = items_of(value, MAX_SIDE), length_of(value)
    if are_cells(items) and are_cells(cells := items_of(value, MAX_SIDE**2)):
        return {"cells": cells, "is_partial": length > len(cells)}
    if base not in (list, deque):
        return None
    is_text = all(type(it) is str for it in items)
    if not (is_text and length > 1 and len(set(map(len, items))) == 1 and len(items[0]) > 2):
        if (row := cell_texts(value)) is not None:
            return {"row": row, "is_partial": length > MAX_SIDE}
        if any(type(it) is str for it in items):
            return None
    rows = [cell_texts(it) for it in items]
    if None in rows:
        return None
    return {"table": rows, "is_partial": max(length, *map(length_of, items)) > MAX_SIDE}


def cell_names(node: ast.AST) -> tuple[str, str] | None:
    """The names of a row and a column in `node`, as in `grid[row][col]` or `(row, col) in seen`."""
    match node:
        case (
            ast.Subscript(value=ast.Subscript(slice=ast.Name(row)), slice=ast.Name(col))
            | ast.Subscript(slice=ast.Tuple([ast.Name(row), ast.Name(col)]))
            | ast.Compare(ast.Tuple([ast.Name(row), ast.Name(col)]), [ast.In() | ast.NotIn()])
            | ast.Call(ast.Attribute(), [ast.Tuple([ast.Name(row), ast.Name(col)])])
            | ast.For(target=ast.Name(row), body=[ast.For(target=ast.Name(col)), *_])
        ):
            return row, col
    return None


class Tracer:
    """Follows the code of the file `path`. `written` tells how many bytes the run has printed."""

    def __init__(
        self,
        path: str,
        write: Callable[[str], object],
        written: Callable[[], int],
        steps: int,
        size: int,
        seconds: float,
    ) -> None:
        self.path, self.write, self.written = path, write, written
        self.steps_left, self.bytes_left, self.seconds = steps, size, seconds
        self.deadline: float | None = None
        self.is_on = False
        self.codes: dict[int, CodeType] = {}
        # The calls under way, each with a number that no other call has.
        self.stack: list[tuple[FrameType, int]] = []
        self.calls = 0
        # A value is written once, and is then known by its index.
        self.indices: dict[str, int] = {}
        self.unwritten: list[str] = []
        with open(path, "rb") as file:
            nodes = list(ast.walk(ast.parse(file.read())))
        stores = (it for it in nodes if isinstance(it, ast.Name) and isinstance(it.ctx, ast.Store))
        self.assigned = dict.fromkeys(it.id for it in sorted(stores, key=lambda it: it.lineno))
        self.pairs = [(it.lineno, pair) for it in nodes if (pair := cell_names(it))]

    def __enter__(self) -> None:
        sys.monitoring.use_tool_id(TOOL, "gridplay")
        self.is_on = True
        for event, callback in {
            EVENTS.PY_START: self.on_start,
            EVENTS.LINE: self.on_line,
            EVENTS.PY_RETURN: self.on_return,
            EVENTS.PY_YIELD: self.on_yield,
            EVENTS.RAISE: self.on_raise,
            EVENTS.PY_UNWIND: self.on_unwind,
        }.items():
            sys.monitoring.register_callback(TOOL, event, callback)
        sys.monitoring.set_events(TOOL, EVENTS.PY_START | EVENTS.RAISE | EVENTS.PY_UNWIND)
        sys.monitoring.restart_events()

    def __exit__(self, *_error: object) -> None:
        self.stop("finished")
        sys.monitoring.free_tool_id(TOOL)

    def stop(self, why: str) -> None:
        if self.is_on:
            self.is_on = False
            sys.monitoring.set_events(TOOL, 0)
            for code in self.codes.values():
                sys.monitoring.set_local_events(TOOL, code, 0)
            self.stack.clear()
            self.write(f'{{"stop": "{why}"}}\n')

    def on_start(self, code: CodeType, _offset: int) -> object:
        # The body of a class, a lambda or a generator expression counts as part of its line.
        is_module = code.co_name == "<module>"
        is_function = code.co_flags & CO_OPTIMIZED and not code.co_name.startswith("<")
        if not code.co_filename.endswith(self.path) or not (is_module or is_function):
            return sys.monitoring.DISABLE
        if id(code) not in self.codes:
            self.codes[id(code)] = code
            sys.monitoring.set_local_events(TOOL, code, LOCAL_EVENTS)
        if is_function:
            self.step(sys._getframe(1), "call")
        return None

    def on_line(self, _code: CodeType, _line: int) -> None:
        self.step(sys._getframe(1), "line")

    def on_return(self, code: CodeType, _offset: int, result: object) -> None:
        self.step(sys._getframe(1), "end" if code.co_name == "<module>" else "return", result)
        del self.stack[-1:]

    def on_yield(self, _code: CodeType, _offset: int, result: object) -> None:
        self.step(sys._getframe(1), "yield", result)
        del self.stack[-1:]

    def on_raise(self, code: CodeType, _offset: int, error: BaseException) -> None:
        if id(code) in self.codes and issubclass(type(error), Exception):
            self.step(sys._getframe(1), "raise", error)

    def on_unwind(self, _code: CodeType, _offset: int, _error: BaseException) -> None:
        if self.stack and self.stack[-1][0] is sys._getframe(1):
            self.stack.pop()

    def step(self, frame: FrameType, event: str, result: object = None) -> None:
        if not self.stack or self.stack[-1][0] is not frame:
            self.calls += 1
            self.stack.append((frame, self.calls))
        self.deadline = self.deadline or monotonic() + self.seconds
        if monotonic() > self.deadline:
            return self.stop("costly")
        # The steps of a function begin where the driver calls it, after its file is loaded.
        is_program = frame.f_globals.get("__name__") == "__main__"
        if not is_program and self.stack[0][0].f_code.co_name == "<module>":
            return None
        if not self.steps_left:
            return self.stop("steps")
        try:
            step = self.snapshot(frame, event, result)
        except RecursionError:
            return self.stop("depth")
        except Exception:  # noqa: BLE001
            # Whatever goes wrong here, such as a lack of memory, must not reach the program.
            return self.stop("costly")
        lines = "".join(self.unwritten) + step + "\n"
        self.unwritten.clear()
        self.steps_left -= 1
        self.bytes_left -= len(lines)
        if self.bytes_left < 0:
            return self.stop("costly")
        self.write(lines)
        return None

    def snapshot(self, frame: FrameType, event: str, result: object) -> str:
        names = frame.f_globals
        # A driver adds many global names, so only those that the file assigns to are shown.
        scopes = [(0, "", 0, {it: names[it] for it in self.assigned if it in names})]
        has_module = self.stack[0][0].f_code.co_name == "<module>"
        depth = len(self.stack) - has_module
        first = max(has_module + 1, len(self.stack) - INNER_CALLS)
        for it, number in self.stack[has_module : has_module + 1] + self.stack[first:]:
            own = dict(it.f_locals)
            # A variable of an enclosing function is shown once.
            for name in it.f_code.co_freevars:
                if name in own and any(outer.get(name, self) is own[name] for *_, outer in scopes):
                    del own[name]
            scopes.append((number, it.f_code.co_name, it.f_lineno or 0, own))
        known: dict[int, int] = {}
        frames = [
            (number, name, line, [(key, self.index(it, known)) for key, it in variables(own)])
            for number, name, line, own in scopes
        ]
        has_result = event in ("return", "yield", "raise")
        step = {
            "event": event,
            "line": frame.f_lineno or 0,
            "depth": depth,
            "frames": frames,
            "result": spell(result) if has_result else "",
            "cursor": self.cursor(),
            "written": self.written(),
        }
        return dumps({"step": step})

    def index(self, value: object, known: dict[int, int]) -> int:
        """`known` has the index of each object that this step has met."""
        if id(value) not in known:
            shape = shape_of(value)
            fields = {"text": spell(value), **({"object": id(value), **shape} if shape else {})}
            line = dumps({"value": fields}, separators=(",", ":")) + "\n"
            if line not in self.indices:
                self.indices[line] = len(self.indices)
                self.unwritten.append(line)
            known[id(value)] = self.indices[line]
        return known[id(value)]

    def cursor(self) -> tuple[str, int, int] | None:
        """The cell that the nearest code speaks of, in this call or in an outer one."""
        for it, _ in reversed(self.stack[-INNER_CALLS:]):
            line, names = it.f_lineno or 0, it.f_locals
            start = it.f_code.co_firstlineno
            end = max(last or 0 for *_, last in it.f_code.co_lines())
            near = sorted((abs(at - line), pair) for at, pair in self.pairs if start <= at <= end)
            for _, (row, col) in near:
                if are_cells([cell := (names.get(row), names.get(col))]):
                    return f"{row}, {col}", *cell
        return None


def variables(scope: dict[str, object]) -> Iterator[tuple[str, object]]:
    """Those that hold data. The attributes of `self` stand in its place."""
    for name, value in islice(scope.items(), MAX_VARIABLES):
        own = attributes(value) if name == "self" else None
        if own is not None:
            yield from ((f"self.{key}", it) for key, it in own.items())
        elif not issubclass(type(value), CODE):
            yield name, value
