"""The command under the interpreter, and Ctrl-C."""

import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable

import pytest
from conftest import COMMAND

import gridplay

posix = pytest.mark.skipif(sys.platform == "win32", reason="it sends signals")


@pytest.mark.parametrize("start", [[COMMAND], [sys.executable, "-m", "gridplay"]])
@pytest.mark.parametrize(
    ("args", "stdin", "status", "words"),
    [
        ("--version", "", 0, f"gridplay {gridplay.__version__}"),
        ("maze solve", "#####\n#o#@#\n#####", 1, "cannot be won"),
        ("match clear", "1 x 1", 2, "line 1, column 3"),
        ("nonsense", "", 2, "Usage: gridplay [OPTIONS] <COMMAND>"),
        ("maze solve --budget 1", "#####\n#o#@#\n#####", 3, "gave up"),
    ],
)
def test_the_command_ends_with_its_status(
    start: list[str], args: str, stdin: str, status: int, words: str
) -> None:
    done = subprocess.run(
        start + args.split(), input=stdin, capture_output=True, text=True, check=False
    )
    assert (done.returncode, words in done.stdout + done.stderr) == (status, True)


@posix
@pytest.mark.parametrize("ending", ["ctrl-c", "closed pipe"])
def test_the_command_ends_quietly(ending: str) -> None:
    args = [COMMAND, "maze", "new", "--count=50000", "--seed=1", "--json"]
    with subprocess.Popen(args, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout is not None
        assert process.stderr is not None
        process.stdout.readline()
        if ending == "ctrl-c":
            process.send_signal(signal.SIGINT)
        else:
            process.stdout.close()
        assert process.wait(60) == (-signal.SIGINT if ending == "ctrl-c" else 0)
        assert process.stderr.read() == b""


def spin(k: int, rows: int, cols: int) -> None:
    while True:
        pass


# Each would take minutes or hours.
LONG_CALLS: dict[str, Callable[[], object]] = {
    "simulate": lambda: gridplay.match3.simulate(gridplay.match3.pack(), games=10**9),
    "tune": lambda: gridplay.match3.tune(gridplay.match3.pack()[:6], 0.5, games=10**9),
    "generate": lambda: gridplay.maze.generate(41, 41, hardest=True, effort=10**15),
    "check": lambda: gridplay.check("reach", spin, time_limit=3000),
}


@posix
@pytest.mark.parametrize("name", LONG_CALLS)
def test_a_long_call_lets_other_threads_run_and_stops_at_ctrl_c(name: str) -> None:
    main = threading.get_ident()
    timer = threading.Timer(0.3, signal.pthread_kill, [main, signal.SIGINT])
    with pytest.raises(KeyboardInterrupt):
        timer.start()
        LONG_CALLS[name]()

    # The work stops too, and not only the wait for it.
    for _ in range(300):
        before = time.process_time()
        time.sleep(0.1)
        if time.process_time() - before < 0.005:
            return
    pytest.fail("it is still at work")
