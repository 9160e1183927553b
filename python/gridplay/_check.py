"""Checking a Python function against an exercise."""

import inspect
import json
import os
from collections.abc import Callable, Mapping
from functools import partial
from textwrap import indent
from typing import Any, Literal, cast

from _gridplay import native
from _gridplay.errors import InputError

from ._arguments import brief, natural, optional, seed_or_new, to_json
from ._calling import call, driver
from ._progress import Progress, showing
from ._record import Record, from_json

_TAKES = {("k", "rows", "cols"): "k and the two sides", ("board",): "a board"}
_SHOWN_CHARS = 2000


class Report(Record):
    """The fields of `gridplay check --json`. It is true if the function was accepted.

    It always has the list `notes`, and a `warning` or `None`.
    """

    __module__ = "gridplay"

    def __bool__(self) -> bool:
        return bool(self.verdict == "accepted")

    def __repr__(self) -> str:
        remarks = [f"Note: {note}" for note in self.notes]
        remarks += [f"Warning: {self.warning}"] * bool(self.warning)
        return "\n".join([self._outcome(), *remarks])

    def _outcome(self) -> str:
        verdict = self.verdict.replace("-", " ").capitalize()
        if self:
            return f"{verdict}: {self.cases} case{'s' * (self.cases != 1)} passed"
        parts = [f"{verdict} (seed {self.seed}). {self.reason}"]
        sections = {"Call": "call", "Expected": "expected", "Got": "got", "Printed": "stderr"}
        for title, field in sections.items():
            text = (self[field] or "").rstrip()
            if text or field == "got":
                text = text[:_SHOWN_CHARS] + "..." * (len(text) > _SHOWN_CHARS)
                parts.append(f"{title}:\n{indent(text or '(nothing)', '    ')}")
        return "\n".join(parts + [f"Hint: {self.hint}"] * bool(self.hint))


class _Caller:
    """Calls a function with the arguments of an input, or with its text."""

    def __init__(self, exercise: native.Exercise, function: Callable[..., object]) -> None:
        self.exercise, self.function = exercise, function
        self.name = getattr(function, "__name__", "function")
        self.parameters = exercise.parameters()

    def parameter_names(self) -> list[str]:
        """The names of the function's own parameters, once it is seen to take the arguments."""
        wanted = [name for name, _ in self.parameters or [("a text", "")]]
        try:
            signature = inspect.signature(self.function)
        except ValueError:
            return []
        try:
            signature.bind(*wanted)
        except TypeError:
            takes = _TAKES.get(tuple(wanted), ", ".join(wanted))
            advice = "for a method, pass it bound: Solution().method"
            is_unbound = "self" in signature.parameters
            message = f"{self.name}{signature} must take {takes}"
            raise InputError(message, help=advice if is_unbound else None) from None
        return list(signature.parameters)[: len(wanted)]

    def arguments(self, text: str) -> list[Any]:
        lines = self.exercise.arguments(text)
        return [text] if self.parameters is None else [json.loads(line) for line in lines]

    def output(self, text: str) -> str | None:
        """`None` if the function is to be judged by what it prints."""
        if self.parameters is None:
            result = self.function(text)
            return None if result is None else str(result)
        lines, shapes = self.exercise.arguments(text), [shape for _, shape in self.parameters]
        spelled = driver.call(
            self.function, lines, shapes, getattr(self.function, "__globals__", {})
        )
        if self.exercise.is_built_in() and (spelled == "null" or spelled.startswith('"')):
            return cast("str | None", json.loads(spelled))
        return self.exercise.output(spelled)


def _toml(value: object) -> str:
    """`value` as TOML, whose strings and numbers are written as those of JSON are."""
    if isinstance(value, Mapping):
        pairs = (f"{_toml(key)} = {_toml(item)}" for key, item in value.items())
        return "{" + ", ".join(pairs) + "}"
    if isinstance(value, (list, tuple)):
        return "[" + ", ".join(map(_toml, value)) + "]"
    if isinstance(value, (str, int, float, os.PathLike)):
        return json.dumps(value, ensure_ascii=False, default=os.fspath)
    raise InputError(f"a description cannot hold {brief(value)}")


def _source(exercise: object) -> tuple[dict[str, object], Callable[..., object] | None]:
    """What the library is to open, and the reference if that is a function."""
    if isinstance(exercise, Mapping):
        reference = exercise.get("solution") if callable(exercise.get("solution")) else None
        keys = [key for key in exercise if key != "solution" or reference is None]
        text = "".join(f"{_toml(key)} = {_toml(exercise[key])}\n" for key in keys)
        return {"description": {"text": text, "calls_reference": reference is not None}}, reference
    if isinstance(exercise, os.PathLike):
        return {"path": os.fspath(exercise)}, None
    return {"puzzle": exercise}, None


def check(
    puzzle: str | os.PathLike[str] | Mapping[str, Any],
    function: Callable[..., object],
    *,
    cases: int | None = None,
    seed: int | None = None,
    judge: Literal["csp", "leetcode", "nowcoder", "acwing"] | None = None,
    max_size: int | None = None,
    order: str | None = None,
    time_limit: float | None = None,
    progress: Progress = False,
) -> Report:
    """Calls `function` on 100 cases, or on `cases`, and shrinks the first that fails.

    For `reach` it takes three ints, in the order that their names tell, or else `order`, such as
    "rows,cols,k". For `match` and `cascade` it takes and returns a list of rows. For `dots` and
    `maze` it takes the input as text. A function that returns `None` is judged by what it prints.

    `puzzle` may also be the path of a description or of a folder of cases, or a description as a
    dict, whose "solution" may be a function. If it has a "function", both take those arguments.
    Otherwise they take the input as text.
    """
    if not callable(function):
        raise InputError(f"`function` must be callable, not {brief(function)}")
    source, reference = _source(puzzle)
    size = optional("max_size", max_size)
    setting = {"judge": judge, "order": order, "max_size": size, "time_limit": time_limit}
    exercise = native.Exercise(to_json(source), to_json(setting))
    count = exercise.usual_count() if cases is None else natural("cases", cases)
    own, right = _Caller(exercise, function), _Caller(exercise, reference or function)
    right.parameter_names()
    depth = driver.PUZZLE_DEPTH if exercise.is_built_in() else driver.JUDGE_DEPTH
    checker = exercise.check(own.parameter_names(), count, seed_or_new(seed))
    with showing(progress, "cases") as show:
        while (job := checker.next_job()) is not None:
            is_reference, text, cpu_seconds, wall_seconds = job
            attempt = partial((right if is_reference else own).output, text)
            done = call(attempt, cpu_seconds, wall_seconds, depth)
            output, debugging = (
                (done.printed, "") if done.result is None else (done.result, done.printed)
            )
            texts = (
                it.encode(errors="replace").decode() for it in (output, debugging + done.traceback)
            )
            checker.record(json.dumps(done.ending), *texts)
            show(checker.cases_done(), count)
    report = Report(from_json(checker.report()))
    report.setdefault("notes", [])
    report.setdefault("warning", None)
    if not report:
        report["call"] = f"{own.name}({', '.join(map(repr, own.arguments(report.input)))})"
    return report
