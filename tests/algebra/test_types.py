import subprocess
import sys

CALLER = """
from collections import Counter
from typing import assert_type
from gridfold.algebra import *

def twice(x: int) -> int: return 2 * x
def word(x: int) -> str: return str(x)
def both(x: int) -> list[int]: return [x, -x]
def maybe(x: int) -> int | None: return x or None
def step(x: int, state: bytes) -> tuple[str, bytes]: return "", state

f, g, h, m = summing(twice), choices(both), joining(word), machine(step)
assert_type((f & g)(1), tuple[int, list[int]])
assert_type((f & g & h).traverse([1]), tuple[int, list[list[int]], str])
assert_type((f & (g & h)).traverse([1]), tuple[int, list[list[int]], str])
assert_type(product([f, f]).traverse([1]), tuple[int, ...])
assert_type((option(maybe) >> h)(1), str | None)
assert_type((g >> h).traverse([1]), list[str])
assert_type(m.traverse([1]).run(b""), tuple[list[str], bytes])
assert_type(sequence([m, m])(1), State[bytes, list[str]])
assert_type((Fold.total(twice) & Fold.tally(word) & Fold.count()).run([1]),
            tuple[int, Counter[str], int])
f.traverse(["text"])  # type: ignore[list-item]
"""


def test_a_caller_sees_precise_types(tmp_path):
    (tmp_path / "caller.py").write_text(CALLER)
    command = [sys.executable, "-m", "mypy", "--strict", "caller.py"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
