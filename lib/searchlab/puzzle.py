"""What the library's own puzzles have in common."""

from typing import Any, Self

from searchlab.problem import Problem, State, outdated_by


class Puzzle(Problem):
    """A problem that knows things about itself: a heuristic, a key, or when it is impossible.

    That knowledge is true of the puzzle's own rules. So a subclass that rewrites a rule loses
    the knowledge that rested on it, just as a copy from `but` does, unless it states it again.
    """

    room = 50_000  # for the answers of each method that is `remembered`
    aims_anywhere = False  # true if its heuristic follows a new goal state
    symmetric: tuple[str, ...] = ()  # further methods that its key rests on

    def __init_subclass__(cls) -> None:
        if cls.__module__.startswith("searchlab."):
            return
        rewritten = {"goal" if name == "is_goal" else name for name in vars(cls)}
        outdated = set(outdated_by(rewritten))
        if not rewritten.isdisjoint(cls.symmetric):
            outdated |= {"key", "shortcuts"}
        for name in outdated - rewritten:
            setattr(cls, name, getattr(Problem, name))
        cls.replaced |= rewritten & {"goal", "moves"}

    def as_state(self, given: Any) -> State:
        """A start or a goal as someone typed it, in the one form that `moves` gives."""
        return given

    def but(self, **changes: Any) -> Self:
        for name in {"start", "goal"} & changes.keys():
            if not callable(changes[name]):
                changes[name] = self.as_state(changes[name])
        twin = super().but(**changes)
        is_aimed = self.aims_anywhere and "heuristic" not in vars(self) and twin.has_goal_state
        if is_aimed and changes.keys().isdisjoint({"moves", "cost", "heuristic"}):
            vars(twin).pop("heuristic", None)
        return twin

    def __getstate__(self) -> dict[str, Any]:
        """A copy starts with no caches, since their answers may not be true of it."""
        return {name: part for name, part in vars(self).items() if not hasattr(part, "cache_info")}
