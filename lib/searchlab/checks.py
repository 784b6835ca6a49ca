"""Feedback on exercises. A task tries the answer on many cases, smallest first."""

from searchlab.judging.judge import TASKS, Report, check
from searchlab.tasks import blocks, boards, clips, lectures, maps, rivers, searching, vessels

__all__ = ["TASKS", "Report", "check"]
FAMILIES = blocks, boards, clips, lectures, maps, rivers, searching, vessels  # these fill TASKS
