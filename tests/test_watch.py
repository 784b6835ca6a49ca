"""What `watch` shows is what the search did."""

from collections import deque

import pytest

from course import lecture
from graphs import as_problem, random_graph
from searchlab import (
    Problem,
    ProblemError,
    a_star,
    backtrack,
    bidirectional,
    breadth_first,
    depth_first,
    follow,
    iterative_deepening,
    tree_breadth_first,
    uniform_cost,
    watch,
)
from searchlab.puzzles import Blocks, Jugs, Knights, SlidingPuzzle
from searchlab.recording import recording
from searchlab.recording.recording import Recording
from searchlab.recording.replay import Replay

SEARCHES = [breadth_first, depth_first, tree_breadth_first, iterative_deepening]
SEARCHES += [uniform_cost, a_star, bidirectional, backtrack]


def frontiers(problem, search):
    replay = Replay(Recording(problem, search, 9000))
    return [[replay.nodes[i].state for i in replay.frontier(t)] for t in range(len(replay.steps))]


@pytest.mark.parametrize("remember", [True, False])
@pytest.mark.parametrize("take", [deque.popleft, deque.pop])
def test_a_students_frontier_is_shown_in_its_true_order(take, remember):
    def mine(start, moves, goal):
        frontier, reached = deque([[start]]), {start}
        while true.append([path[-1] for path in frontier]) or frontier:
            path = take(frontier)
            if path[-1] == goal:
                return path
            for _, child in moves(path[-1]):
                if child not in (reached if remember else path):
                    reached.add(child)
                    frontier.append([*path, child])

    for problem in Jugs((5, 3), 4), Jugs((4, 3), 2):
        true = []
        shown = frontiers(problem, mine)
        assert shown[:-1] == [states[:: 1 if take is deque.popleft else -1] for states in true][:-1]


@pytest.mark.parametrize("search", SEARCHES)
def test_every_step_fits_the_result(search):
    for seed in range(60):
        graph, start, goal = random_graph(seed, directed=False)
        problem = as_problem(
            graph, start, goal, reversible=True, cost=lambda a, _, b: 1 + a * b % 3
        )
        record = Recording(problem, search, 100_000)
        replay = Replay(record)
        assert len(replay.steps) - 1 == record.result.expanded
        assert [replay.nodes[i].state for i in replay.solution()] == record.result.states
        if search not in (bidirectional, iterative_deepening):
            assert all(
                replay.frontier(t)[0] == step.node for t, step in enumerate(replay.steps[1:])
            )
        if search in (breadth_first, depth_first, tree_breadth_first):
            assert len(replay.nodes) == record.result.reached


@pytest.mark.parametrize("search", SEARCHES)
@pytest.mark.parametrize(
    "problem", [Knights(3), Knights(4), Blocks(), Blocks("a", "a"), SlidingPuzzle("2130")]
)
def test_every_frame_draws(search, problem):
    view = watch(problem, search, breadth_first)
    for step in range(view.slider.max + 1):
        view.slider.value = step
        assert view.screen.value.count("<svg") == 1
    assert view.film.summary.split(": ")[1][:12] in view.screen.value


def test_a_stars_last_frontier_begins_with_the_goal():
    graph = {"S": "ABC", "A": "G", "B": "G", "C": "G", "G": ""}
    problem = as_problem(graph, "S", "G", heuristic=lambda state: int(state != "G"))
    assert frontiers(problem, a_star)[-1] == ["G", "B", "C"]


def test_repeats_are_shown_as_skipped():
    step = Replay(Recording(Jugs((5, 3), 4), breadth_first, 9000)).steps[2]
    assert (len(step.new), step.skipped) == (2, [(0, 0)])


def test_the_search_runs_once():
    runs = []
    view = watch(Jugs((5, 3), 4), lambda problem: runs.append(1) or breadth_first(problem))
    view.slider.value = view.slider.max
    assert runs == [1]


def test_a_long_search_shows_its_beginning_and_its_outcome():
    view = watch(SlidingPuzzle("724506831"), breadth_first)
    view.slider.value = view.slider.max
    assert "Solved in 20 moves. Only the first" in view.screen.value


def test_searches_that_never_end_give_up(monkeypatch):
    def forgetful(start, moves, goal):
        while True:
            start = list(moves(start))[0][1]

    def stuck(start, moves, goal):
        while True:
            pass

    monkeypatch.setattr(recording, "SECONDS", 1)
    assert "again and again" in repr(watch(Jugs(), forgetful))
    assert "Gave up after 1 second" in repr(watch(Jugs(), stuck))


def test_the_forms_in_which_a_search_may_answer():
    solve, jugs = lecture(1)["solve"], Jugs((5, 3), 4)

    def as_result(problem):
        return follow(problem, solve(problem.start, problem.moves, problem.goal))

    assert frontiers(jugs, solve) == frontiers(jugs, as_result)
    assert frontiers(jugs, solve)[:13] == frontiers(jugs, breadth_first)[:13]


def test_a_wrong_path_is_refused():
    with pytest.raises(ProblemError, match="from the start to a goal"):
        watch(Problem(1, lambda n: [("up", n + 1)], 2), lambda start, moves, goal: [2, 1])
