"""How far a student is, as their saved notebooks tell. None of their code is run."""

import json
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from searchlab.course.notebooks import FIRST, course_root

STATUSES = "not started", "tried", "passed"
CHECK = re.compile(r"""^[^#\n]*?\bcheck\(\s*["']([^"'\n]+)["']\s*(?:,\s*(\w+))?""", re.MULTILINE)
NOT_THEIRS = {"solutions", "live"}
MOST_BYTES = 200_000_000
Cell = dict[str, Any]


class Row(NamedTuple):
    notebook: str
    task: str
    status: str


def rows_of(copy: Path) -> tuple[list[Row], list[str]]:
    """A row for each task, in the contents' order, and a note for each unreadable notebook."""
    best = {task: Row(name, task, STATUSES[0]) for task, (name, _) in course_tasks().items()}
    notes = []
    for path in sorted(copy.rglob("*.ipynb")):
        parts = path.relative_to(copy).parts
        if any(part.startswith(".") or part in NOT_THEIRS for part in parts):
            continue
        try:
            found = list(_statuses(_cells(path)))
        except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
            notes.append(f"{'/'.join(parts)} cannot be read as a notebook, so it was skipped.")
            continue
        for task, status in found:
            if task not in best or STATUSES.index(status) > STATUSES.index(best[task].status):
                best[task] = Row("/".join(parts), task, status)
    return list(best.values()), notes


@cache
def course_tasks() -> dict[str, tuple[str, str]]:
    """For each task of the course: its notebook, and the blank cell that a student starts from."""
    contents = "".join(_source(cell) for cell in _cells(course_root() / FIRST))
    links = re.findall(r"\]\((?:\.\./(exercises)/)?(\w+\.ipynb)\)", contents)
    tasks = {}
    for name in (f"{folder or 'lectures'}/{file}" for folder, file in links):
        cells = _cells(course_root() / name)
        for task, answer, _ in _checks(cells):
            tasks[task] = name, answer
    return tasks


def _cells(path: Path) -> list[Cell]:
    if not path.is_file() or path.stat().st_size > MOST_BYTES:
        raise OSError(path)
    return list(json.loads(path.read_bytes())["cells"])


def _source(cell: Cell) -> str:
    return "".join(cell["source"])


def _checks(cells: list[Cell]) -> Iterator[tuple[str, str, Cell]]:
    """Each task that is checked, the text of the cell with its answer, and the check's cell."""
    code = [cell for cell in cells if cell["cell_type"] == "code"]
    for i, cell in enumerate(code):
        for task, name in CHECK.findall(_source(cell)):
            defines = re.compile(rf"^(def {name}\(|{name} *=)", re.MULTILINE).search
            answers = [text for text in map(_source, code[: i + 1]) if name and defines(text)]
            yield "_".join(task.lower().replace("-", " ").split()), "".join(answers[-1:]), cell


def _statuses(cells: list[Cell]) -> Iterator[tuple[str, str]]:
    for task, answer, cell in _checks(cells):
        texts = [o.get("data", {}).get("text/plain", o.get("text", "")) for o in cell["outputs"]]
        verdicts = re.findall(
            r"^(Correct!|Not yet\.)", "\n".join(map("".join, texts)), re.MULTILINE
        )
        is_blank = answer == course_tasks().get(task, ("", None))[1] or _is_stub(answer)
        if verdicts and set(verdicts) == {"Correct!"}:
            yield task, "passed"
        else:
            yield task, "tried" if verdicts or not is_blank else "not started"


def _is_stub(answer: str) -> bool:
    """Has nothing been written, in any version of the notebook?"""
    code = re.sub(r'[#;].*|"""', "", answer)
    lines = [line.strip() for line in code.splitlines() if line.strip()]
    given = r"def \w+\(.*\):|\w+ =|[\w, ]+ = state|raise NotImplementedError(\(\))?"
    return all(re.fullmatch(given, line) for line in lines)
