"""Calls a function for each case.

The arguments are its file, `reads` if that reads input or else `quiet`, the shapes of its
parameters, the classes round the function, and its name. Each line of the input is one argument in
JSON. A shape is `v` for a value, `l` for a linked list or `t` for a tree, after an `a` for each
list round those nodes. A `!` marks the argument that is judged in place of the result.

The Python package loads this file as a module, so that it reads cases, spells results and shows
errors in the same way. The site does so for the errors of whole programs.
"""

from __future__ import annotations
import __future__

import _ast
import builtins
import io
import json
import os
import sys
import threading
from collections.abc import Callable, Iterable
from types import FrameType, FunctionType, ModuleType

# Judges import these modules, and also every name in the first group.
STAR_IMPORTS = "typing string collections heapq bisect copy math itertools functools operator"
PLAIN_IMPORTS = "sys re random json queue"
# A puzzle needs no more, and an endless recursion then ends soon. Other exercises get LeetCode's.
PUZZLE_DEPTH, JUDGE_DEPTH = 50_000, 550_000
DEPTH = JUDGE_DEPTH if "GRIDPLAY_DEEP" in os.environ else PUZZLE_DEPTH
FRAMES_SHOWN = 4
# A result with more nodes than this is taken to have a cycle, and is cut off.
MAX_NODES = 1 << 20


class ListNode:
    def __init__(self, val: object = 0, next: ListNode | None = None) -> None:
        self.val, self.next = val, next


class TreeNode:
    def __init__(
        self, val: object = 0, left: TreeNode | None = None, right: TreeNode | None = None
    ) -> None:
        self.val, self.left, self.right = val, left, right


NODES = {"l": (ListNode, ["next"]), "t": (TreeNode, ["left", "right"])}


class DemoStopped(BaseException):
    """Ends a statement that reads input or calls the function while the file is loading."""


class NoInput(io.RawIOBase):
    """The standard input of a demo."""

    def readable(self) -> bool:
        return True

    def readinto(self, _buffer: object) -> int:
        # A demo may catch this and ask again, so it is raised once more on the next line.
        frame = sys._getframe()
        while frame:
            frame.f_trace = stop_at_line if frame.f_code.co_filename == FILE else None
            frame = frame.f_back
        sys.settrace(stop_at_call)
        raise DemoStopped


def stack_bytes(depth: int) -> int:
    """Before Python 3.11, such a depth needs more stack than a main thread may have."""
    if sys.platform == "win32":
        # Python refuses more there.
        return 255 << 20
    return (256 if depth <= PUZZLE_DEPTH else 1024) << 20


def stop_at_line(_frame: FrameType, event: str, _argument: object) -> None:
    if event == "line":
        raise DemoStopped


def stop_at_call(frame: FrameType, _event: str, _argument: object) -> None:
    if frame.f_code.co_name == NAMES[-1]:
        raise DemoStopped


def fills_table(statement: _ast.stmt) -> bool:
    """Whether it is a loop that stores something, and so must run to its end."""
    if not isinstance(statement, (_ast.For, _ast.While)):
        return False
    import ast

    return any(
        (isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Store))
        or (isinstance(node, ast.Attribute) and node.attr in ("add", "append", "extend", "update"))
        for node in ast.walk(statement)
    )


def supplied(source: bytes) -> dict[str, object]:
    names: dict[str, object] = {"ListNode": ListNode, "TreeNode": TreeNode}
    for module in STAR_IMPORTS.split():
        exec(f"from {module} import *", names)  # noqa: S102
    used = [it for it in PLAIN_IMPORTS.split() if it.encode() in source]
    names.update({it: __import__(it) for it in STAR_IMPORTS.split() + used})
    return {name: it for name, it in names.items() if not hasattr(builtins, name)}


def load(failures: list[BaseException]) -> ModuleType:
    """Runs each statement of the file as it is written, so that every table gets filled.

    A demo reads nothing and prints nowhere. It never enters the function, so it leaves no state
    there. If one of its statements fails, that is added to `failures` and the next one runs.
    """
    with open(FILE, "rb") as file:
        source = file.read()
    module = sys.modules["submission"] = ModuleType("submission")
    vars(module).update(supplied(source), __file__=FILE)
    tree, flags = compile(source, FILE, "exec", _ast.PyCF_ONLY_AST, dont_inherit=True), 0
    for statement in tree.body:
        tree.body = [statement]
        code = compile(tree, FILE, "exec", flags, dont_inherit=True)
        flags |= code.co_flags & __future__.annotations.compiler_flag
        # Tracing is slow, and there is nothing to stop before the function exists.
        is_defined = NAMES[0] in vars(module)
        sys.settrace(stop_at_call if is_defined and not fills_table(statement) else None)
        try:
            exec(code, vars(module))  # noqa: S102
        except (DemoStopped, SystemExit):
            pass
        except Exception as error:
            if not (is_defined or READS_INPUT or isinstance(error, OSError)):
                raise
            failures.append(error)
        finally:
            sys.settrace(None)
    return module


def is_loose_method(value: object) -> bool:
    inner = getattr(value, "__wrapped__", value)
    takes_self = isinstance(inner, FunctionType) and inner.__code__.co_varnames[:1] == ("self",)
    return takes_self or isinstance(value, (staticmethod, classmethod))


def find_function(module: ModuleType) -> Callable[..., object]:
    """The function to call. A method comes with a new object."""
    function = eval(NAMES[0], vars(module))
    for name in NAMES[1:]:
        # A demo may have given the name of the class to an object of it.
        function = getattr((function if isinstance(function, type) else type(function))(), name)
    if len(NAMES) == 1 and is_loose_method(function):
        # Blogs give methods without their class.
        methods = {name: it for name, it in vars(module).items() if is_loose_method(it)}
        return getattr(type("Solution", (), methods)(), NAMES[0])
    return function


def build(value: object, shape: str, names: dict[str, object]) -> object:
    """The argument for `value`. Nodes are of the class among `names`, if that has one."""
    if shape[0] == "v":
        return value
    if shape[0] == "a":
        return [build(item, shape[1:], names) for item in value]
    usual, links = NODES[shape[0]]
    make, nodes = names.get(usual.__name__, usual), []
    for index, item in enumerate(value, -1):
        if item is not None:
            nodes.append(make(item))
            if index >= 0:
                setattr(nodes[index // len(links)], links[index % len(links)], nodes[-1])
    return nodes[0] if nodes else None


def as_json(value: object) -> object:
    """What stands in JSON for a value that it does not know."""
    for _, links in NODES.values():
        if all(hasattr(value, name) for name in ["val", *links]):
            nodes = [value]
            for node in nodes:
                if node is not None and len(nodes) < MAX_NODES:
                    nodes.extend(getattr(node, link) for link in links)
            while nodes[-1] is None:
                nodes.pop()
            return [None if node is None else node.val for node in nodes]
    if hasattr(value, "tolist"):
        return value.tolist()
    return list(value) if isinstance(value, Iterable) else repr(value)


def call(
    function: Callable[..., object], lines: list[str], shapes: list[str], names: dict[str, object]
) -> str:
    """Calls `function` with the JSON values on `lines`, and gives what is to be judged as JSON."""
    arguments = [build(json.loads(line), shapes[index], names) for index, line in enumerate(lines)]
    result = function(*arguments)
    changed = (arguments[index] for index, shape in enumerate(shapes) if "!" in shape)
    judged = next(changed, result)
    return json.dumps(judged, default=as_json, ensure_ascii=False, separators=(",", ":"))


def describe(error: BaseException, is_own: Callable[[str], bool]) -> str:
    """`error` below the innermost calls in those files for which `is_own` holds."""
    import traceback

    links, link = [], error.__traceback__
    while link:
        if is_own(link.tb_frame.f_code.co_filename):
            links.append(link)
        link = link.tb_next
    frames = [traceback.extract_tb(link, limit=1)[0] for link in links[-FRAMES_SHOWN:]]
    own = traceback.format_list(frames)
    return "".join(own + traceback.format_exception_only(type(error), error))


def report(error: BaseException, is_own: Callable[[str], bool]) -> str:
    """What `describe` gives, under Python's heading for an error in a running program."""
    heading = "" if isinstance(error, SyntaxError) else "Traceback (most recent call last):\n"
    return heading + describe(error, is_own)


def call_all(failures: list[BaseException]) -> None:
    lines = list(sys.stdin)
    stdout = sys.stdout
    sys.argv = [FILE]
    # These are kept to the end, since a wrapper that is dropped closes what it wraps.
    streams = [io.TextIOWrapper(it, "utf-8") for it in (io.BufferedReader(NoInput()), io.BytesIO())]
    sys.stdin, sys.stdout = streams
    try:
        module = load(failures)
    finally:
        streams.append(sys.stdout)
        sys.stdin, sys.stdout = io.StringIO(), stdout
    sys.setrecursionlimit(max(DEPTH, sys.getrecursionlimit()))
    print("--- end ---", flush=True)
    for first in range(0, len(lines), len(SHAPES)):
        text = call(find_function(module), lines[first : first + len(SHAPES)], SHAPES, vars(module))
        print(f"--- returned ---\n{text}\n--- end ---", file=stdout, flush=True)


def main() -> int:
    errors: list[BaseException] = []

    def attempt() -> None:
        failures: list[BaseException] = []
        try:
            call_all(failures)
        except BaseException as error:  # noqa: BLE001
            # A name may be missing because the statement that makes it has failed.
            errors.extend([*failures[:1], error] if isinstance(error, NameError) else [error])

    sys.setrecursionlimit(DEPTH)
    try:
        threading.stack_size(stack_bytes(DEPTH))
        thread = threading.Thread(target=attempt)
        thread.start()
        thread.join()
    except RuntimeError:
        attempt()
    for error in errors:
        sys.stderr.write(report(error, lambda file: file not in (__file__, "<string>")))
    return min(len(errors), 1)


if __name__ == "__main__":
    FILE, READS_INPUT = sys.argv[1], sys.argv[2] == "reads"
    SHAPES, NAMES = sys.argv[3].split(","), sys.argv[4:]
    sys.exit(main())
