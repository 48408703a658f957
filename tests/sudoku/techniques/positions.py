"""Positions written out by hand, on an otherwise empty 9x9 grid."""

from gridfold.sudoku import Puzzle
from gridfold.sudoku.cells import cell_name, mask_of
from gridfold.sudoku.rules import classic
from gridfold.sudoku.techniques import Board

NAMES = [cell_name(cell, 9) for cell in range(81)]


def position(text="", rules=classic):
    """`r1c1=12` gives a cell's candidates; `5@r1=15` puts a line's 5s only in those positions."""
    marks = dict.fromkeys(NAMES, 0b111111111)
    for statement in text.split():
        subject, digits = statement.split("=")
        digit, _, line = subject.partition("@")
        if not line:
            marks[subject] = mask_of(map(int, digits))
            continue
        for position, name in enumerate((name for name in NAMES if line in name), 1):
            if str(position) not in digits:
                marks[name] &= ~mask_of([int(digit)])
    return Board.of(Puzzle(bytes(81), rules, marks=tuple(marks.values())))


def named(candidates):
    """Candidates as `5r1c1 ...`, in reading order."""
    return " ".join(f"{digit}{NAMES[cell]}" for cell, digit in sorted(candidates))


def is_sound(step, solution):
    return all(solution[cell] == digit for cell, digit in step.placements) and all(
        solution[cell] != digit for cell, digit in step.eliminations
    )
