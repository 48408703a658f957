"""What f-puzzles calls each rule. Its add-ons' keys are here too, where the rule is ours."""

from gridfold.sudoku import rules
from gridfold.sudoku.rules.outside import OutsideClue

SWITCHES: dict[str, rules.Rules] = {
    "diagonal+": rules.Diagonal(rising=True),
    "diagonal-": rules.Diagonal(),
    "antiknight": rules.anti_knight,
    "antiking": rules.anti_king,
    "disjointgroups": rules.disjoint_groups,
    "nonconsecutive": rules.non_consecutive,
}
LINES: dict[str, type[rules.Line]] = {
    "thermometer": rules.Thermometer,
    "palindrome": rules.Palindrome,
    "betweenline": rules.BetweenLine,
    "renban": rules.Renban,
    "regionsumline": rules.RegionSumLine,
    "entropicline": rules.EntropicLine,
}
SINGLE_CELLS: dict[str, type[rules.Odd | rules.Even | rules.Minimum | rules.Maximum]] = {
    "odd": rules.Odd,
    "even": rules.Even,
    "minimum": rules.Minimum,
    "maximum": rules.Maximum,
}
OUTSIDE: dict[str, type[OutsideClue]] = {
    "sandwichsum": rules.Sandwich,
    "skyscraper": rules.Skyscraper,
}
DIRECTIONS = {"UL": "up-left", "UR": "up-right", "DL": "down-left", "DR": "down-right"}


def negative_ratios(parts: list[rules.Rules]) -> set[rules.Rules]:
    """What the one switch for ratios forbids: each ratio that a dot shows, or else 2."""
    shown = {part.ratio for part in parts if isinstance(part, rules.BlackDot)}
    return set(map(rules.NegativeRatio, shown or {2}))
