"""Run any search, ours or a student's, and make its record."""

from collections.abc import Iterator
from copy import copy
from dataclasses import replace
from typing import Any

from searchlab.errors import SearchLimit
from searchlab.guard.patience import patiently
from searchlab.problem import UNSET, Problem, require_complete
from searchlab.recording.listening import Scribe
from searchlab.recording.observing import Observer
from searchlab.recording.record import MOST_MOVES, Record
from searchlab.recording.shapes import Search, arguments, name_of, parts_wanted, path_in
from searchlab.result import Result, follow
from searchlab.running.run import NEXT_LISTENER
from searchlab.words import counted

SECONDS = 10  # for a search that is not the library's


def record(problem: Problem, search: Search, room: int = MOST_MOVES) -> Record:
    """Run a search once, and write down its steps until they have `room` moves in all."""
    require_complete(problem)
    parts = parts_wanted(search)
    if "problem" not in parts:  # a search that is handed only the parts knows nothing of keys
        problem = copy(problem)
        problem.key = None
    scribe, observer = Scribe(room), Observer(problem, room)
    given = problem if is_ours(search) else observed(problem, observer)
    answer, stopped = UNSET, ""
    token = NEXT_LISTENER.set(scribe)
    try:
        if is_ours(search):
            answer = first_answer(search(given), parts, scribe, observer)
        else:
            answer = patiently(
                lambda: first_answer(search(*arguments(given, parts)), parts, scribe, observer),
                SECONDS,
            )
    except SearchLimit as limit:
        stopped = str(limit)
    except RecursionError:
        stopped = (
            "Gave up: the search called itself more deeply than Python allows. A list used as a "
            "stack has no such limit."
        )
    finally:
        NEXT_LISTENER.reset(token)
    made = reported(scribe, answer, problem) or seen(observer, answer, name_of(search))
    made.name = name_of(search)
    if stopped:
        made.verdict, made.outcome = "gave up", stopped
    elif made.result is not None:
        made.verdict = "solved" if made.result.solved else "no solution"
        made.outcome = repr(made.result)
    return made


def is_ours(search: Search) -> bool:
    return str(getattr(getattr(search, "func", search), "__module__", "")).startswith("searchlab.")


def observed(problem: Problem, observer: Observer) -> Problem:
    twin = copy(problem)
    vars(twin)["moves"] = observer.moves
    return twin


def first_answer(answer: Any, parts: list[str], scribe: Scribe, observer: Observer) -> Any:
    """An iterator is a path or, from a search like `backtrack`, gives one goal after another."""
    if not isinstance(answer, Iterator):
        return answer
    first, problem = next(answer, UNSET), observer.problem
    if scribe.has_begun and scribe.record.result is not None:
        return scribe.record.result
    if first is UNSET or isinstance(first, list):
        return None if first is UNSET else first
    is_path = first == problem.start and not problem.is_goal(first)
    return [first, *answer] if is_path else observer.path_to(first)


def reported(scribe: Scribe, answer: Any, problem: Problem) -> Record | None:
    """The record of one of our searches, if the answer is that search's."""
    if not scribe.has_begun:
        return None
    made = scribe.record
    if made.result is None and answer is UNSET:
        scribe.unread = []  # it was stopped in the middle of this step
        scribe.close_step()
    elif made.result is None or not (answer is made.result or answer is made.result.states):
        return None
    if made.problem.moves is not problem.moves:  # the observer has done its work
        made.problem = copy(made.problem)
        vars(made.problem)["moves"] = problem.moves
    return made


def seen(observer: Observer, answer: Any, name: str) -> Record:
    problem, path = observer.problem, None
    if isinstance(answer, Result):
        path = answer.states or None
        if not answer.expanded and observer.expanded >= 2 * len(answer.moves):
            observer.forget(answer.states[:-1])  # `follow` has looked up each of its moves
    elif answer is not UNSET:
        path = path_in(answer, problem)
    result = follow(problem, path) if path else None
    made = observer.record(result.states if result else [])
    if path is None and answer is not UNSET:
        result, made.outcome = without_a_path(observer, name)
        made.verdict = "no answer"
    if result is not None:
        count = len(observer.came_from)
        made.result = replace(result, expanded=observer.expanded, reached=count, kept=count)
    return made


def without_a_path(observer: Observer, name: str) -> tuple[Result | None, str]:
    """Only a search that ran out of states has proved anything."""
    problem, left = observer.problem, len(observer.unexpanded)
    if observer.goal_seen is not UNSET:
        advice = "Printing a path does not return it."
        if not problem.has_goal_state:
            advice += " The goal is a test here, so no dict or set can look it up."
        return None, f"{name} came to a goal, but returned no path. {advice}"
    if left and not problem.impossible:
        return None, (
            f"{name} returned no path, with {counted(left, 'state')} still to expand. "
            "There may or may not be a solution."
        )
    reason = f"{name} tried all it can reach, {counted(len(observer.came_from), 'state')}."
    return Result(problem, reason=problem.impossible or reason), ""
