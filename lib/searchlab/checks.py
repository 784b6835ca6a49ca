"""Feedback on exercises. A task tries the answer on many cases, smallest first."""

from searchlab.guard import warm_up
from searchlab.judging.judge import TASKS, check
from searchlab.judging.report import Report
from searchlab.tasks import blocks, boards, clips, lectures, maps, rivers, searching, vessels

__all__ = ["TASKS", "Report", "check"]
FAMILIES = blocks, boards, clips, lectures, maps, rivers, searching, vessels  # these fill TASKS
warm_up()
