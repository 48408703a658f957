"""Solving as a person would: step by step, a hint at a time, or round by round."""

from gridfold.sudoku.explanation.hints import Hint, hint
from gridfold.sudoku.explanation.in_rounds import Round, rounds
from gridfold.sudoku.explanation.mistakes import Mistake
from gridfold.sudoku.explanation.steps import Explanation, explain, history

__all__ = ["Explanation", "Hint", "Mistake", "Round", "explain", "hint", "history", "rounds"]
