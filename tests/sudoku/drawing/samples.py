"""Puzzles to draw."""

from functools import cache

from gridfold import sudoku
from gridfold.sudoku import rules

SMALL = ".13....4...1.24."
HARD = "34....9.....2.9......7...618.....75.2.7...4.6.54.....219...4......8.6.....6....18"

# One of each rule that has a symbol, laid out so that all fit on one grid.
EVERY_SYMBOL = [
    rules.Cage("r1c1 r1c2 r2c1", 17),
    rules.Thermometer("r1c4 r1c5 r2c6"),
    rules.Arrow("r1c7", "r1c8 r2c9"),
    rules.Arrow("r2c7 r2c8", "r3c9 r3c8 r3c7"),
    rules.Whisper("r3c1 r3c2 r2c3"),
    rules.Renban("r3c4 r3c5 r3c6"),
    rules.Palindrome("r4c1 r4c2 r4c3"),
    rules.BetweenLine("r4c4 r4c5 r4c6"),
    rules.EntropicLine("r4c7 r4c8 r4c9"),
    rules.RegionSumLine("r5c2 r5c3 r5c4"),
    rules.PairRule("r5c7 r5c8", lambda a, b: a != b + 3, says="No drop of three."),
    rules.WhiteDot("r6c1 r6c2"),
    rules.BlackDot("r6c2 r6c3"),
    rules.BlackDot("r6c3 r6c4", 3),
    rules.XV("r6c4 r6c5", "X"),
    rules.GreaterThan("r6c5 r6c6"),
    rules.Odd("r6c8"),
    rules.Even("r6c9"),
    rules.Minimum("r8c2"),
    rules.Maximum("r9c3"),
    rules.Quadruple("r7c4", [1, 2, 7]),
    rules.Clone("r7c7 r7c8", "r9c8 r9c9"),
    rules.ExtraRegion("r9c5 r9c6 r8c6"),
    rules.Sandwich("r3c0", 0),
    rules.Skyscraper("r0c5", 3),
    rules.LittleKiller("r0c3", 12, "down-left"),
    rules.Diagonal(),
]


@cache
def puzzles(count):
    return list(sudoku.generate(count, seed=2, jobs=1))
