"""For setters: whether a puzzle has one solution and, if not, where it is loose or broken."""

from gridfold.sudoku.setting.clash import Clash
from gridfold.sudoku.setting.diagnosis import Diagnosis, diagnose
from gridfold.sudoku.setting.true_candidates import Candidates, candidates

__all__ = ["Candidates", "Clash", "Diagnosis", "candidates", "diagnose"]
