"""Run a student's answer under guard, and report the first thing that goes wrong."""

import re
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout
from copy import deepcopy
from dataclasses import dataclass, field
from difflib import get_close_matches
from dis import get_instructions
from inspect import signature
from io import StringIO
from itertools import islice
from typing import Any, TypeAlias

from searchlab.drawing.picture import GRAY, GREEN, RED, Picture
from searchlab.errors import ProblemError, SearchLimit
from searchlab.guard.blame import NOT_ATTEMPTED, explain
from searchlab.guard.patience import patiently
from searchlab.widgets.film import alert, block, note
from searchlab.words import counted, listed, short

SECONDS = 6
MOST_YIELDS = 100_000
IN_PLACE = re.compile(
    r"'(tuple|str)' object does not support item|"
    r"'(tuple|str|frozenset)' object has no attribute '(add|append|remove|discard|pop|sort|update)'"
)


class Wrong(BaseException):
    """The answer is wrong. It passes through the student's own `except Exception`."""

    def __init__(self, message: str, *more: tuple[str, Picture]) -> None:
        super().__init__(message)
        self.more = more  # further pictures, each with its caption


class Student:
    """The answer, called like the student's function. It remembers the case being tried."""

    def __init__(self, answer: Any, name: str) -> None:
        self.answer, self.name, self.cases = answer, name, 0
        self.arguments: tuple[Any, ...] = ()
        self.picture: Callable[[], Picture] | None = None
        self.printed = StringIO()
        self.remark = ""  # how a right answer could be better

    def __call__(
        self, *arguments: Any, picture: Callable[[], Picture], none_is_fine: bool = False
    ) -> Any:
        self.arguments, self.picture, self.printed = arguments, picture, StringIO()
        self.cases += 1
        given = [deepcopy(a) if isinstance(a, list | dict | set) else a for a in arguments]
        with redirect_stdout(self.printed):
            value = self.answer(*given)
            if isinstance(value, Iterator):
                value = list(islice(value, MOST_YIELDS))
                if len(value) == MOST_YIELDS:
                    raise Wrong("Your function yields without end. Check the loop around yield.")
        for before, after in zip(arguments, given, strict=True):
            if before is not after and before != after:
                raise Wrong(
                    f"Your function changes its argument in place: {short(before)} became "
                    f"{short(after)}. The caller still needs the old value, so change a copy."
                )
        if value is None and not none_is_fine:
            why = self.why_none("Does every way through it return or yield?")
            raise Wrong(f"Your function returned None. {why}")
        return value

    def why_none(self, otherwise: str) -> str:
        return otherwise + " Printing a value does not return it." * bool(self.printed.getvalue())

    def call_text(self) -> str:
        shown = (getattr(a, "__name__", None) or short(a) for a in self.arguments)
        return f"{self.name}({', '.join(shown)})" if self.arguments else ""


Judge: TypeAlias = Callable[[Student], None]  # it raises `Wrong`, or the answer is right
TASKS: dict[str, tuple[Judge, list[str]]] = {}


def task(*parameters: str) -> Callable[[Judge], Judge]:
    """Register a judge under its name. A task without parameters takes text, not a function."""

    def register(judge: Judge) -> Judge:
        TASKS[judge.__name__] = judge, list(parameters)
        return judge

    return register


@dataclass(repr=False)
class Report:
    passed: bool
    message: str
    case: str = ""
    pictures: list[tuple[str, Picture]] = field(default_factory=list)
    printed: str = ""

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return self.message + f"\nThe case: {self.case}" * bool(self.case)

    def _repr_html_(self) -> str:
        color = GREEN if self.passed else GRAY if self.message == NOT_ATTEMPTED else RED
        html = alert(self.message, color) + block(f"The case: {self.case}") * bool(self.case)
        for caption, picture in self.pictures:
            style = "display:inline-block;vertical-align:top;margin:4px 24px 4px 0"
            html += f'<div style="{style}">{note(caption)}{picture.img()}</div>'
        return html + block(f"It printed:\n{self.printed[:1000]}") * bool(self.printed)


def check(task: str, answer: Any) -> Report:
    """Try an answer on many cases, and explain the smallest one that goes wrong.

    >>> check("crews", lambda seats: [(1, 0)])
    Not yet. You leave out (0, 1)...
    """
    name = "_".join(str(task).lower().replace("-", " ").split())
    if not isinstance(task, str) or name not in TASKS:
        close = get_close_matches(name, TASKS) or sorted(TASKS)
        raise ProblemError(f"There is no task {short(task)}. Try {listed(map(repr, close), 'or')}.")
    judge, parameters = TASKS[name]
    student = Student(answer, getattr(answer, "__name__", name))
    more: tuple[tuple[str, Picture], ...] = ()
    try:
        _require_form(answer, parameters)
        patiently(lambda: judge(student), SECONDS)
        return Report(
            True,
            f"Correct! It passed all {counted(student.cases, 'case')}. {student.remark}".strip(),
        )
    except NotImplementedError:
        return Report(False, NOT_ATTEMPTED)
    except Wrong as wrong:
        message, more = str(wrong), wrong.more
    except SearchLimit as limit:
        message = f"Your code did not finish, and was stopped. {limit}"
    except (Exception, SystemExit) as error:
        message = f"Your code ran into an error.\n{explain(error)}"
        if IN_PLACE.search(str(error)):
            message += "\nThis would change a state in place. Build a new state instead."
    pictures = [("The case" * bool(more), student.picture()), *more] if student.picture else []
    printed = student.printed.getvalue()
    return Report(False, f"Not yet. {message}", student.call_text(), pictures, printed)


def _require_form(answer: Any, parameters: list[str]) -> None:
    if answer is ... or _is_empty(answer):
        raise NotImplementedError
    if not parameters:
        if not isinstance(answer, str):
            raise Wrong("Pass the text of your rules, as a string.")
    elif not callable(answer):
        raise Wrong("Pass the function itself, without calling it: no brackets after its name.")
    else:
        try:
            signature(answer).bind(*parameters)
        except TypeError:
            raise Wrong(f"Your function must take {listed(parameters)}, in that order.") from None


def _is_empty(answer: Any) -> bool:
    """Is this a function with only `pass` or `...` in it, or text with only comments?"""
    if isinstance(answer, str):
        return not re.sub(";.*", "", answer).strip()
    steps = get_instructions(answer) if hasattr(answer, "__code__") else None
    idle = "NOP", "RESUME", "RETURN_VALUE"
    return steps is not None and all(s.opname in idle or s.argrepr == "None" for s in steps)
