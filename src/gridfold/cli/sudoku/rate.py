"""`gridfold sudoku rate`."""

from gridfold.cli.options import Jobs, Json, Output, Scheduler
from gridfold.cli.sudoku._batch import run
from gridfold.cli.sudoku._options import Column, Csv, KeepGoing, RuleNames, Sources


def command(
    sources: Sources = None,
    rules: RuleNames = None,
    column: Column = None,
    keep_going: KeepGoing = False,
    as_json: Json = False,
    as_csv: Csv = False,
    path: Output = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
) -> None:
    """Rate puzzles on the Sudoku Explainer scale, with a level and the hardest technique.

    The ladder is that of SukakuExplainer's default settings. The levels are easy (to 1.5),
    medium (to 2.9), hard (to 4.9), expert (to 7.4) and extreme. Other sizes and variants get a
    level but no number.

    \b
    Example:
      gridfold sudoku rate puzzles.txt -o ratings.csv
    """
    from gridfold.sudoku.rating.task import Rate

    run(
        Rate(),
        sources,
        path=path,
        as_json=as_json,
        as_csv=as_csv,
        rules=rules,
        column=column,
        keep_going=keep_going,
        jobs=jobs,
        scheduler=scheduler,
    )
