"""The first task of the course: write breadth-first search. Each tiny graph exposes one mistake."""

from collections import Counter, deque
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import pairwise

from searchlab.diagrams.arrows import draw_arrows
from searchlab.judging.judge import Student, Wrong, task
from searchlab.judging.kinds import plain
from searchlab.judging.own_work import without_library
from searchlab.judging.width import draws
from searchlab.problem import Problem, State
from searchlab.recording.shapes import goal_for
from searchlab.search.breadth_first import breadth_first as reference
from searchlab.words import counted, short

Graph = Mapping[State, Sequence[State]]
CASES: list[tuple[Graph, State, State]] = [
    ({"A": "B", "B": "C", "C": ""}, "A", "C"),
    ({"A": "B", "B": ""}, "A", "A"),
    ({"A": "B", "B": "", "C": ""}, "A", "C"),
    ({"A": "BC", "B": "", "C": "D", "D": ""}, "A", "D"),
    ({"A": "BC", "B": "D", "D": "", "C": ""}, "A", "D"),
    ({"A": "BD", "B": "E", "E": "", "C": "E", "D": "C"}, "A", "E"),
    ({"A": "BD", "B": "C", "C": "E", "E": "", "D": "E"}, "A", "E"),
    ({"A": "BC", "B": "C", "C": "D", "D": ""}, "A", "D"),
    ({"A": "B", "B": "A", "C": ""}, "A", "C"),
    ({0: [1], 1: [0, 2], 2: []}, 0, 2),
    ({i: range(i + 1, 8) for i in range(9)}, 0, 8),  # few states, but very many paths
]


class _Moves(list[tuple[str, State]]):
    """A problem's `moves` may return a list or yield, so this serves as either."""

    def __next__(self) -> tuple[str, State]:
        if not self:
            raise StopIteration
        return self.pop(0)


@task("start", "moves", "goal")
def breadth_first(student: Student) -> None:
    for graph, start, goal in CASES:
        _judge(student, graph, start, goal)
    _judge(student, {i: [i + 1] for i in range(30)} | {30: []}, 0, 30)
    for random in draws(50, more=100):
        size = random.randint(5, 9)
        graph = {i: random.sample(range(size), random.randint(1, 3)) for i in range(size)}
        _judge(student, graph, *random.sample(range(size), 2))


def _judge(student: Student, graph: Graph, start: State, goal: State) -> None:
    def steps(state: State) -> list[tuple[str, State]]:
        return [(f"go to {child}", child) for child in graph[state]]

    asked: Counter[State] = Counter()

    def moves(state: State) -> _Moves:
        if plain(state) not in list(graph):
            raise Wrong(
                f"You call moves({short(state)}), but that is not a state. moves takes one state, "
                "and gives (move, next_state) pairs, which you need to take apart."
            )
        asked[state] += 1
        if asked[state] > 2 * len(graph):
            raise Wrong(
                f"Your search expands {state} again and again: it has no memory of reached states, "
                "or notes them too late. Note each state as soon as it joins the frontier."
            )
        return _Moves(steps(state))

    problem = Problem(start, steps, goal)
    best = reference(problem).states
    picture = partial(draw_arrows, graph, start, goal)
    with without_library():
        path = plain(student(start, moves, goal_for(problem), picture=picture, none_is_fine=True))
    said = f"Your search returned {short(path)}"
    if not best:
        if path is not None:
            raise Wrong(f"{said}, but no path leads to the goal. In that case return None.")
        return
    if start == goal and not (isinstance(path, list | tuple | deque) and list(path) == best):
        raise Wrong(f"{said}, but the start is already the goal, so the path is {best}.")
    if path is None:
        why = "Does it give up inside the loop, or remember states from an earlier call?"
        raise Wrong(f"{said}, but there is a path. {student.why_none(why)}")
    if (
        not isinstance(path, list | tuple | deque)
        or not path
        or any(s not in list(graph) for s in path)
    ):
        raise Wrong(f"{said}. Return a list of the states on the path, and nothing else.")
    if path[0] == goal != start and path[-1] == start:
        raise Wrong(f"{said}. The path is reversed: it must begin at the start.")
    if path[0] != start or path[-1] != goal:
        end = "begin with the start" if path[0] != start else "end with the goal"
        raise Wrong(f"{said}, but the path must {end}.")
    for state, child in pairwise(path):
        if child not in list(graph[state]):
            raise Wrong(
                f"{said}. The path is broken: no move leads from {state} to {child}. Are these "
                "all the states that you visited, or do several paths share one list?"
            )
    if len(path) > len(best):
        raise Wrong(
            f"{said}, but {counted(len(best) - 1, 'move')} will do. Is your frontier a stack where "
            "it should be a queue? Take the oldest entry, and keep the first way found to a state."
        )
