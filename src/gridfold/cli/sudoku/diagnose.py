"""`gridfold sudoku diagnose`."""

import typer

from gridfold.cli.options import Json, Output
from gridfold.cli.output import NO_ANSWER, destination, is_terminal, json_line
from gridfold.cli.sudoku._diagnosis import as_drawing, as_json, as_line
from gridfold.cli.sudoku._options import RuleNames, Sources, Timeout, puzzles_of


def command(
    sources: Sources = None,
    rules: RuleNames = None,
    timeout: Timeout = None,
    json: Json = False,
    output: Output = None,
) -> None:
    """Prove one solution, show where two differ, or name what clashes.

    With no solution it names a minimal set of givens and rules: drop any one, and the others have
    a solution. Rows, columns and boxes always hold.

    \b
    Example:
      gridfold sudoku diagnose examples/1.sdk --rules diagonals
    """
    from gridfold.sudoku.setting import diagnose

    unsolved = False
    with destination(output) as stream:
        for puzzle in puzzles_of(sources, rules):
            diagnosis = diagnose(puzzle, timeout=timeout)
            unsolved |= not diagnosis.solutions
            if json:
                stream.write(json_line(as_json(puzzle, diagnosis)))
            else:
                text = as_drawing(puzzle, diagnosis) if is_terminal(output) else as_line(diagnosis)
                stream.write(f"{text}\n".encode())
            stream.flush()
    if unsolved:
        raise typer.Exit(NO_ANSWER)
