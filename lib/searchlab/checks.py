"""Feedback on exercises. A task tries the answer on many cases, smallest first."""

from searchlab.guard import warm_up
from searchlab.judging.judge import TASKS, check
from searchlab.judging.report import Report
from searchlab.tasks import (
    best_first,
    blocks,
    boards,
    clips,
    costs,
    deep_searches,
    knight,
    lectures,
    maps,
    rivers,
    searching,
    vessels,
)

__all__ = ["TASKS", "Report", "check"]
# Importing these fills TASKS.
FAMILIES = [blocks, boards, clips, costs, lectures, maps, rivers, searching, vessels]
FAMILIES += [best_first, deep_searches, knight]
warm_up()
