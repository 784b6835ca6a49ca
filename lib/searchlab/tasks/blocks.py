"""The blocks world, and the size of its search tree."""

from functools import partial
from itertools import islice

from searchlab.judging.judge import Student, Wrong, task
from searchlab.judging.kinds import a_number, judge_heuristic, judge_moves
from searchlab.problem import State
from searchlab.puzzles import Blocks
from searchlab.search.explore import explore
from searchlab.search.tree_breadth_first import Growth
from searchlab.words import counted, short


@task("stacks")
def blocks_moves(student: Student) -> None:
    for tower in "ab", "abc", "abcd":
        puzzle = Blocks([tower], [tower])
        for state in explore(puzzle):
            judge_moves(student, puzzle, state, fault=partial(_bad_move, state), cause=_cause)


def _bad_move(state: State, child: State) -> str:
    if not all(isinstance(stack, str) for stack in child):
        return "Each stack is one string."
    if "" in child:
        return "It has an empty stack. Leave those out, or one arrangement counts as many states."
    if sorted("".join(child)) != sorted("".join(state)):
        return "A block is lost or doubled: it must leave the stack that it came from."
    if list(child) != sorted(child):
        return "The stacks are not sorted, so one arrangement would count as several states."
    return "A move takes one top block, the last letter of a stack, to the table or onto a top."


def _cause(missing: list[str]) -> str:
    return "The table always has room." if all("table" in move for move in missing) else ""


@task("start", "moves", "depth")
def blocks_tree_size(student: Student) -> None:
    for start in ("ab",), ("abc",), ("ac", "b"), ("abcd",):
        puzzle = Blocks(start, start)
        growth = Growth(puzzle.but(goal=lambda _: False))
        sizes = [growth.run.reached for _ in islice(growth, 6)]
        for depth, made in enumerate([*sizes, *sizes[-1:] * (6 - len(sizes))]):
            picture = partial(puzzle.draw, start)
            said = a_number(student(start, puzzle.moves, depth, picture=picture))
            if said != made:
                why = "Count every level, the root too. Bar a node only from its own path."
                if said > made:
                    why = "Stop at the depth, and never go to a state that is on the path so far."
                raise Wrong(f"You count {said:,}, but the tree has {counted(made, 'node')}. {why}")


@task("n")
def blocks_bounds(student: Student) -> None:
    for n in 2, 3, 4, 5, 6, 10, 20:
        names = "abcdefghijklmnopqrst"[:n]
        spread, swapped = Blocks(list(names), [names]), Blocks([names], ["ba" + names[2:]])
        given = student(n, picture=partial(spread.draw, spread.start))
        match given:
            case [int(branching), int(depth)]:
                pass
            case _:
                raise Wrong(
                    f"You return {short(given)}. Return two whole numbers: branching, depth."
                )
        if branching < (most := len(list(spread.moves(spread.start)))):
            raise Wrong(f"Your bound on branching is {branching}, but this state has {most} moves.")
        if branching > n * n:
            raise Wrong(
                f"{branching} does bound the branching, but it is too loose. Count the moves."
            )
        student.picture = partial(swapped.draw, swapped.start)
        if depth < (least := swapped.heuristic(swapped.start)):
            raise Wrong(f"Your bound on depth is {depth}, but this problem takes {least} moves.")
        if depth > 2 * n:
            raise Wrong(f"{depth} does bound the depth, but it is too loose. Find a simple plan.")
        if (branching, depth) != (most, least):
            student.remark = "Both bounds hold, but at least one can be a little smaller."


@task("stacks", "goal")
def blocks_heuristic(student: Student) -> None:
    cases = [
        (puzzle, state, distance, (goal,))
        for goal in [("ab",), ("cba",), ("ac", "b"), ("ad", "cb"), ("bdca",)]
        for puzzle in [Blocks(goal, goal)]
        for state, distance in explore(puzzle).distance.items()
    ]
    judge_heuristic(
        student,
        cases,
        too_high="Count only blocks that are sure to move, and a move only once.",
        baseline=lambda puzzle, state: 1.5 * (not puzzle.is_goal(state)),
        too_weak="Which blocks cannot stay where they are?",
    )
