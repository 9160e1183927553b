"""Runs the program that is its first argument, on a thread with a large stack.

On Windows the main thread of Python has a stack of a few MiB, and nothing can raise that. A deep
recursion that a judge allows would overflow it.
"""

import builtins
import sys
import threading
from types import ModuleType

# Python refuses 256 MiB and more on Windows.
MAX_STACK = 255 << 20
set_stack_size = threading.stack_size
endings = []


def run(path: str) -> None:
    module = sys.modules["__main__"] = ModuleType("__main__")
    vars(module).update(__file__=path, __builtins__=builtins)
    try:
        with open(path, "rb") as file:
            code = compile(file.read(), path, "exec")
        exec(code, vars(module))  # noqa: S102
    except SystemExit as ending:
        endings.append(ending.code)
    except BaseException as error:  # noqa: BLE001
        # The first frame is this function's.
        error.__traceback__ = error.__traceback__.tb_next
        sys.excepthook(type(error), error, error.__traceback__)
        endings.append(1)


del sys.argv[0]
# The frames of the thread must not count against the program.
sys.setrecursionlimit(sys.getrecursionlimit() + 5)
# A program that was written for a judge may ask for more.
threading.stack_size = lambda size=0: set_stack_size(min(size, MAX_STACK))
set_stack_size(MAX_STACK)
thread = threading.Thread(target=run, args=sys.argv[:1])
try:
    thread.start()
except RuntimeError:
    # The machine is short of memory.
    run(sys.argv[0])
else:
    thread.join()
sys.exit(*endings)
