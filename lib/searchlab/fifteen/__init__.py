"""Shortest solutions of the 15-puzzle, by breadth-first search in both directions.

`tables.py` searches backward from the goal to build a heuristic, and `solver.py` searches forward
with it.
"""

from searchlab.fifteen.solver import solve
from searchlab.fifteen.tables import GROUPS, pattern_table, tables

__all__ = ["GROUPS", "pattern_table", "solve", "tables"]
