"""Redraw the pictures and examples of `techniques.md`: `python -m docs.draw_techniques`."""

import re
from collections.abc import Iterator
from pathlib import Path

from gridfold import sudoku
from gridfold.sudoku.techniques import Deduction, Technique
from gridfold.sudoku.techniques.ladder import FAMILIES

DOCS = Path(__file__).parent
EXAMPLES = DOCS.parent / "examples" / "techniques.txt"
TABLE = re.compile(r"(<!-- ([a-z-]+) -->\n).*?(<!-- end -->)", re.DOTALL)


def puzzles() -> dict[str, sudoku.Puzzle]:
    """The example puzzle of each technique."""
    lines = (line.partition(" # ") for line in EXAMPLES.read_text(encoding="utf-8").splitlines())
    return {name: sudoku.parse(puzzle) for puzzle, _, name in lines if name}


def example(technique: Technique, puzzle: sudoku.Puzzle) -> Deduction:
    """Its first step in the puzzle; or, if a cheaper step always wins, one that was passed over."""
    steps = sudoku.explain(puzzle).steps
    own = (step for step in steps if step.technique == technique.name)
    hard = (step.board for step in steps if step.rating >= min(3, technique.rating - 0.3))
    passed_over = (found for board in hard for found in technique(board))
    return next(own, None) or next(passed_over)


def table(family: str, examples: dict[str, sudoku.Puzzle]) -> Iterator[str]:
    yield "| technique | example |\n|---|---|\n"
    for technique in FAMILIES[family]:
        step = example(technique, examples[technique.name])
        picture = f"techniques/{technique.name}.svg"
        (DOCS / picture).write_text(sudoku.to_svg(step), encoding="utf-8")
        yield (
            f"| `{technique.name}`, from {technique.rating:.1f}<br><br>{step.text}"
            f' | <img src="{picture}" alt="{step.title}" width="380"> |\n'
        )


if __name__ == "__main__":
    page, examples = DOCS / "techniques.md", puzzles()
    (DOCS / "techniques").mkdir(exist_ok=True)
    text = TABLE.sub(
        lambda found: found[1] + "".join(table(found[2], examples)) + "\n" + found[3],
        page.read_text(encoding="utf-8"),
    )
    page.write_text(text, encoding="utf-8")
