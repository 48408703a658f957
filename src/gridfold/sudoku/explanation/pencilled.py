"""A grid with its candidates, as text."""

from gridfold.sudoku.rules.houses import Boxes
from gridfold.sudoku.techniques import Board


def pencilled(marks: list[list[int]], board: Board) -> str:
    """Each cell's digits in aligned columns, the way players' forums write a position."""
    size = board.size
    boxes = [rule.shape(size) for rule in board.puzzle.rules.parts if isinstance(rule, Boxes)]
    height, width = boxes[0] if boxes and 1 not in boxes[0] else (size, size)
    texts = [("," if size > 9 else "").join(map(str, digits)) or "-" for digits in marks]
    widths = [max(map(len, texts[column::size])) for column in range(size)]
    stacks = [range(left, left + width) for left in range(0, size, width)]
    rule = "+".join("-" * (sum(widths[column] + 1 for column in stack) + 1) for stack in stacks)
    lines = []
    for row in range(size):
        if row % height == 0:
            lines.append(f"+{rule}+")
        parts = (
            " ".join(texts[row * size + c].ljust(widths[c]) for c in stack) for stack in stacks
        )
        lines.append(f"| {' | '.join(parts)} |")
    return "\n".join([*lines, f"+{rule}+"])
