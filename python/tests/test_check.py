"""`gridplay.check` on right and wrong functions."""

import sys
import threading
from pathlib import Path
from typing import Any

import pytest

import gridplay
from gridplay import dots, match3, reach


class Solution:
    def movingCount(self, m: int, n: int, k: int) -> int:
        seen = set()

        def visit(row: int, col: int) -> int:
            if not (0 <= row < m and 0 <= col < n) or (row, col) in seen:
                return 0
            if sum(map(int, f"{row}{col}")) > k:
                return 0
            seen.add((row, col))
            steps = [(row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1)]
            return 1 + sum(visit(*step) for step in steps)

        return visit(0, 0)


def test_a_deeply_recursive_method_is_accepted() -> None:
    before = sys.getrecursionlimit(), threading.stack_size(), sys.stdout
    report = gridplay.check("reach", Solution().movingCount, cases=30, seed=1)
    assert report
    assert (repr(report), report.passed) == ("Accepted: 30 cases passed", 30)
    assert (sys.getrecursionlimit(), threading.stack_size(), sys.stdout) == before


def test_a_report_always_has_its_notes_and_warning_and_shows_them() -> None:
    report = gridplay.check("match", match3.clear, cases=2, seed=1)
    assert (report.notes, report.warning) == ([], None)
    report.update(notes=["it was cleaned"], warning="It keeps state.")
    assert repr(report).splitlines()[1:] == ["Note: it was cleaned", "Warning: It keeps state."]


def test_the_order_of_arguments_follows_their_names_or_order() -> None:
    assert gridplay.check(
        "reach", lambda cols, k, rows: reach.count(rows=rows, cols=cols, k=k), judge="acwing"
    )

    def unnamed(a: int, b: int, x: int) -> int:
        return reach.count(rows=a, cols=b, k=x)

    assert not gridplay.check("reach", unnamed)
    assert gridplay.check("reach", unnamed, order="rows,cols,k")


def test_a_wrong_answer_is_shrunk_and_named() -> None:
    def every_cell(k: int, rows: int, cols: int) -> int:
        print("debugging")
        return sum(sum(map(int, f"{r}{c}")) <= k for r in range(rows) for c in range(cols))

    report = gridplay.check("reach", every_cell, seed=1)
    assert not report
    assert (report.verdict, report.stderr) == ("wrong-answer", "debugging\n")
    assert report.call in ("every_cell(1, 1, 11)", "every_cell(1, 11, 1)")
    assert f"Hint: {report.hint}" in repr(report)
    assert report.mistake


def test_boards_and_texts_are_handed_over() -> None:
    assert gridplay.check("match", match3.clear, cases=30)
    assert gridplay.check("cascade", match3.cascade, cases=30)
    assert gridplay.check("dots", dots.draw, cases=30)
    assert gridplay.check("dots", lambda text: print(dots.draw(text)), cases=10)
    assert gridplay.check("maze", lambda text: "", cases=10).verdict == "wrong-answer"
    report = gridplay.check("match", lambda board: board, seed=1)
    assert report.input.startswith("3 3\n")
    assert gridplay.check("match", lambda board: board[0], cases=5).verdict == "wrong-answer"


@pytest.mark.parametrize("error", [IndexError("list index out of range"), SystemExit(0)])
def test_an_exception_is_a_runtime_error(error: BaseException) -> None:
    def failing(board: object) -> None:
        raise error

    report = gridplay.check("match", failing, cases=5)
    assert (report.verdict, report.reason) == ("runtime-error", "The function raised an exception.")
    assert type(error).__name__ in report.stderr
    assert (__file__ in report.stderr, "_check.py" in report.stderr.replace(__file__, "")) == (
        True,
        False,
    )


def test_endless_recursion_and_loops_are_stopped() -> None:
    def recursive(k: int, rows: int, cols: int) -> int:
        return recursive(k, rows, cols)

    def looping(k: int, rows: int, cols: int) -> None:
        while True:
            pass

    assert "RecursionError" in gridplay.check("reach", recursive, cases=3).stderr
    threads = threading.active_count()
    assert gridplay.check("reach", looping, cases=3, time_limit=0.05).verdict == "time-limit"
    assert threading.active_count() <= threads + 1


SPREAD = {"function": "spread(a[n])", "where": ["1 <= n <= 50", "-99 <= a <= 99"]}


def test_a_dict_with_a_function_as_its_reference_is_an_exercise() -> None:
    exercise = {**SPREAD, "solution": lambda a: max(a) - min(a)}
    assert gridplay.check(exercise, lambda a: max(x - y for x in a for y in a), seed=1)
    report = gridplay.check(exercise, lambda a: max(a) - min(*a, 0), seed=1)
    assert (report.call, report.expected, report.got) == ("<lambda>([1])", "0\n", "1\n")


def test_a_fault_of_the_description_or_its_reference_is_an_error() -> None:
    with pytest.raises(gridplay.InputError, match=r"exercise is at fault.*ZeroDivisionError"):
        gridplay.check({**SPREAD, "solution": lambda a: 1 // a[0]}, len, seed=1)
    with pytest.raises(gridplay.InputError, match="no input can meet"):
        gridplay.check({"input": "n", "where": "2 <= n <= 1", "solution": str}, len)


def test_a_puzzles_name_goes_before_a_folder_of_that_name() -> None:
    for name in ("reach", "echo"):
        Path(name).mkdir()
        Path(name, "1.in").write_text("7\n")
        Path(name, "1.out").write_text("7\n")
    assert gridplay.check("reach", Solution().movingCount, cases=3, seed=1)
    for folder in ("echo", "./reach", Path("reach")):
        assert gridplay.check(folder, lambda text: text, seed=1)
    with pytest.raises(gridplay.InputError, match="is no file or folder, and none of `match`"):
        gridplay.check("reach2", len)


def test_a_file_is_an_exercise_with_its_own_programs() -> None:
    examples = Path(__file__).parents[2] / "examples" / "exercises"

    def leaves(root: Any) -> list[int]:
        return (leaves(root.right) + leaves(root.left) or [root.val]) if root else []

    report = gridplay.check(examples / "leaves.toml", leaves, cases=6, seed=1)
    assert (report.verdict, report.input.count(",")) == ("wrong-answer", 2)
    report = gridplay.check(str(examples / "sums.toml"), lambda _text: 0, cases=4, seed=1)
    assert report.input == "1 1\n1\n1 1\n"
