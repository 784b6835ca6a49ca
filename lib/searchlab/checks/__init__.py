"""Feedback on exercises. A task tries the answer on many cases, smallest first.

`judging.py` is the machinery, `kinds.py` has the judges that several tasks share, and each other
module holds the tasks of one family of notebooks.
"""

from searchlab.checks import blocks, boards, clips, lectures, maps, rivers, searching, vessels
from searchlab.checks.judging import TASKS, Report, check

__all__ = ["TASKS", "Report", "check"]
FAMILIES = blocks, boards, clips, lectures, maps, rivers, searching, vessels  # these fill TASKS
