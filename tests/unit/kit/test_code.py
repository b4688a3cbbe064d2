import sys

import pytest

from dicebook._kit.views.blocks import Text
from dicebook._runtime import running as _running
from dicebook._runtime.running import MOST_DRAWINGS, MOST_OUTPUT


def run(source):
    """What was printed, the error, and the parts drawn."""
    pieces = []
    ending = _running.run(source, pieces.append)
    parts = [piece["part"] for piece in pieces if "part" in piece]
    return "".join(piece.get("text", "") for piece in pieces), ending.error, parts


def test_prints_and_a_last_value_are_shown():
    assert run("print('a')\n6 * 7") == ("a\n42\n", "", [])


@pytest.mark.parametrize(
    ("source", "error"),
    [
        ("x = 1\n1 / 0", "Line 2: 1 / 0\nZeroDivisionError"),
        ("if x", "Line 1: if x\nSyntaxError"),
        ("input()", "Line 1: input()\nRuntimeError: input() cannot"),
        ("def f(): f()\nf()", "Line 1: def f(): f()\nRecursionError: a function called itself"),
        ("raise MemoryError", "That ran out of memory"),
    ],
)
def test_an_error_names_the_readers_own_line(source, error):
    assert run(source)[1].startswith(error)


@pytest.mark.parametrize(
    ("source", "printed"),
    [
        ("print(“six”, ‘ten’)", "six ten\n"),
        ("print(7 − 2 × 3)", "1\n"),
        ("if\u00a0True:\n\u00a0\u00a0\u00a0\u00a0print(1)", "1\n"),
        ("print('it’s −1')\nprint(−1)", "it’s −1\n-1\n"),
    ],
)
def test_code_from_a_word_processor_runs(source, printed):
    assert run(source)[:2] == (printed, "")


def test_endless_printing_and_drawing_are_stopped():
    output, error, _ = run("while True:\n  try: print('x')\n  except Exception: pass")
    assert len(output) == MOST_OUTPUT and "Stopped" in error
    _, error, parts = run("from dicebook.notebook import show\nwhile True: show([])")
    assert len(parts) == MOST_DRAWINGS and "Stopped" in error


def test_explore_needs_no_import_and_a_function_may_print():
    source = "@explore(n=(1, 3))\ndef f(n=2):\n  print('n is', n)\n  return {n}\nexplore(f)"
    output, error, parts = run(source)
    assert (output, error, len(parts)) == ("", "", 2)
    assert _running.shown[0].view({"n": "3"}) == [Text("n is 3"), Text("{3}")]


@pytest.mark.parametrize(
    ("source", "printed"),
    [
        ("import doctest\ndef f():\n  '>>> 1 + 1\\n3'\ndoctest.testmod()", "failed=1, attempted=1"),
        (
            "import unittest\nclass T(unittest.TestCase):\n  def test(self): self.fail()\n"
            "unittest.main()",
            "FAILED (failures=1)",
        ),
    ],
)
def test_the_cell_is_the_main_program(source, printed):
    ours = sys.modules["__main__"]
    output, error, _ = run(source)
    assert printed in output and not error and sys.modules["__main__"] is ours


def test_each_run_starts_afresh():
    run("x = 1")
    assert "NameError" in run("x")[1]


def test_a_slip_at_one_setting_is_told_with_its_line():
    run("from dicebook.notebook import explore\ndef f(n=2):\n  return 6 // n\nexplore(f, n=(0, 3))")
    with pytest.raises(ValueError, match="Line 3: return 6 // n\nZeroDivisionError"):
        _running.shown[0].view({"n": "0"})
