"""Feedback on exercises. A task tries the answer on many cases, smallest first."""

from importlib import import_module
from pkgutil import iter_modules

import searchlab.tasks as tasks
from searchlab.guard import warm_up
from searchlab.judging.judge import TASKS, check
from searchlab.judging.report import Report

__all__ = ["TASKS", "Report", "check"]

for _family in iter_modules(tasks.__path__):  # each adds its own to TASKS
    import_module(f"{tasks.__name__}.{_family.name}")
warm_up()
