"""Runs one script after another in one interpreter, each as if it were a process of its own.

This does only what the command leaves to the operating system. A learner's function is called by
the library's driver, which arrives here as one more script. That driver also words the errors of
whole programs, and the library's tracer records steps.
"""

import atexit
import builtins
import contextlib
import contextvars
import gc
import importlib
import io
import json
import linecache
import os
import runpy
import shutil
import sys
import threading
from collections.abc import Callable
from pathlib import Path

from deep_calls import deep_calls
from library_driver import report
from library_tracer import Tracer

FOLDER = Path("/tmp/run")
STDIN = Path("/tmp/stdin")
DEPTH = sys.getrecursionlimit()
DIGITS = sys.get_int_max_str_digits()
BUILTINS = dict(vars(builtins))
ENVIRONMENT = dict(os.environ)
OUTPUTS = {1: os.dup(1), 2: os.dup(2)}

# A browser gives Python no threads. Solutions start one only to get a deeper stack.
threading.stack_size = lambda size=0: 0
threading.Thread.start = lambda thread: thread.run()
threading.Thread.join = lambda thread, timeout=None: None
# The real `os._exit` would end the interpreter, which the next run needs.
os._exit = sys.exit
sys.dont_write_bytecode = True
# What exists by now is never garbage, so the collection after each run need not look at it.
gc.freeze()


def enter_folder(files: dict[str, str]) -> None:
    """Makes a working folder with only `files`, and forgets what was read from the last one."""
    os.chdir("/")
    shutil.rmtree(FOLDER, ignore_errors=True)
    FOLDER.mkdir()
    os.chdir(FOLDER)
    for name, text in files.items():
        Path(name).write_text(text, encoding="utf-8")
        sys.modules.pop(Path(name).stem, None)
    importlib.invalidate_caches()
    linecache.clearcache()


def open_streams(stdin: str, is_unbuffered: bool) -> None:
    """Opens the standard streams anew, since the last script may have closed or replaced them."""
    STDIN.write_text(stdin, encoding="utf-8")
    opened = os.open(STDIN, os.O_RDONLY)
    for number, source in {0: opened, **OUTPUTS}.items():
        os.dup2(source, number)
    if opened > 2:
        os.close(opened)
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", closefd=False)  # noqa: SIM115
    sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__ = [
        io.TextIOWrapper(
            open(number, "wb", buffering=0 if is_unbuffered else -1, closefd=False),  # noqa: SIM115
            encoding="utf-8",
            line_buffering=True,
            write_through=is_unbuffered,
        )
        for number in OUTPUTS
    ]


def release(error: RecursionError) -> None:
    """Frees a long traceback link by link. Python would recurse, and fill the browser's stack."""
    links, link = [], error.__traceback__
    error.__traceback__ = None
    while link:
        links.append(link)
        link = link.tb_next
    while links:
        links.pop().tb_next = None


def finish() -> None:
    """Does what the end of a process does, so that all that was written arrives."""
    vars(builtins).update(BUILTINS)
    sys.setrecursionlimit(DEPTH)
    sys.set_int_max_str_digits(DIGITS)
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__):
        with contextlib.suppress(AttributeError, OSError, ValueError):
            stream.flush()
    # A function's driver catches its errors, so they can be found only among the garbage.
    for error in [it for it in gc.get_objects() if type(it) is RecursionError]:
        release(error)
    # Files that the script left open are flushed as they are collected.
    gc.collect()


def write_error(text: str) -> None:
    """Writes to standard error, unless the script has closed or filled it."""
    with contextlib.suppress(OSError):
        os.write(OUTPUTS[2], text.encode(errors="replace"))


def execute(args: list[str] | None, source: str, is_deep: bool, tracer: Tracer | None) -> int:
    """Gives the exit status. Without `args`, it checks the syntax of `source`."""
    try:
        if args is None:
            compile(Path(source).read_bytes(), source, "exec")
        else:
            sys.argv = args
            nothing = contextlib.nullcontext()
            with deep_calls() if is_deep else nothing, tracer or nothing:
                runpy.run_path(args[0], run_name="__main__")
    except SystemExit as end:
        if isinstance(end.code, int | None):
            return (end.code or 0) % 256
        write_error(f"{end.code}\n")
    except BaseException as error:  # noqa: BLE001
        sys.setrecursionlimit(DEPTH)
        write_error(report(error, lambda file: Path(file).name == source))
        if isinstance(error, RecursionError):
            release(error)
    else:
        return 0
    return 1


def run(
    files: dict[str, str],
    args: list[str],
    env: dict[str, str],
    stdin: str | None,
    is_deep: bool,
    is_unbuffered: bool,
    tracing: dict[str, float] | None,
    write_trace: Callable[[str], object],
    written: Callable[[], int],
) -> int:
    """Runs a program, whose first file is its source. Without `stdin`, it checks the syntax."""
    source = next(iter(files))
    enter_folder(files)
    os.environ.clear()
    os.environ.update(ENVIRONMENT | env)
    open_streams(stdin or "", is_unbuffered)
    tracer = tracing and Tracer(source, write_trace, written, **tracing)
    try:
        # The precision of `decimal` is kept in the context, so each run has a new one.
        context = contextvars.Context()
        return context.run(execute, None if stdin is None else args, source, is_deep, tracer)
    finally:
        finish()


def serve(request: str, write_trace: Callable[[str], object], written: Callable[[], int]) -> int:
    """Takes the other arguments of `run` in JSON."""
    return run(**json.loads(request), write_trace=write_trace, written=written)
