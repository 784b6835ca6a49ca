"""Tasks whose answer is CLIPS rules. The rules run on facts that the checker sets up."""

import re
from collections.abc import Iterable
from functools import partial
from itertools import product

from searchlab.errors import SearchLimit
from searchlab.judging.judge import Student, Wrong, task
from searchlab.judging.kinds import first
from searchlab.puzzles import Farmer, Missionaries
from searchlab.puzzles.river import Scene
from searchlab.rules import FARMER, ClipsError, Fact, Run, run

SIDES = "left", "right"
STATUS = (
    "(deftemplate status (slot missionaries) (slot cannibals) (slot boat) "
    "(slot parent) (slot search-depth))"
)
Counts = tuple[int, int, str]


def fire(student: Student, template: str, facts: Iterable[str], rules: str = "") -> Run:
    """All that is ours stands on the first line, so that line numbers are the student's own."""
    ours = " ".join(f"{template} (deffacts cases {' '.join(facts)}) {rules}".split())
    try:
        return run(f"{ours} {student.answer}", limit=3000)
    except ClipsError as error:
        raise Wrong(f"CLIPS reports a mistake.\n{error}".replace(ours, "")) from None
    except SearchLimit:
        raise Wrong(
            "Your rules never stop firing. Does one match the facts that it makes?"
        ) from None


def status(state: Counts, depth: int = 1, parent: object = "none") -> str:
    m, c, boat = state
    counts = f"(missionaries {m}) (cannibals {c}) (boat {boat})"
    return f"(status {counts} (parent {parent}) (search-depth {depth}))"


def survivors(student: Student, template: str, nodes: list[str], others: str = "") -> list[bool]:
    """Which of the nodes are left. The pruning must beat a rule of ordinary salience."""
    late = "(defrule checker-ordinary (declare (salience 1)) ?n <- (status) => (assert (saw ?n)))"
    record = fire(student, template, [*nodes, others], late)
    left = {fact.number for fact in record.facts}
    if any(
        f.rule == "checker-ordinary" and f.matched[0].number not in left for f in record.firings
    ):
        raise Wrong(
            "Your rule fires too late: a bad node could have children. Give it a salience of 100."
        )
    student.cases += len(nodes)
    return [number in left for number in range(1, len(nodes) + 1)]


@task()
def wolf_eats_cabbage(student: Student) -> None:
    puzzle = Farmer()
    template = FARMER[FARMER.index("(deftemplate status") : FARMER.index("(deffacts")]
    cases = [dict(zip(puzzle.figures, shores, strict=True)) for shores in product((1, 2), repeat=4)]
    nodes = [
        f"(status {' '.join(f'({who}-location shore-{s})' for who, s in c.items())})" for c in cases
    ]
    opposite = "(opposite-of shore-1 shore-2) (opposite-of shore-2 shore-1)"
    for case, survived in zip(cases, survivors(student, template, nodes, opposite), strict=True):
        left, right = (frozenset(who for who in case if case[who] == shore) for shore in (1, 2))
        student.picture = partial(puzzle.draw, Scene(left, right, SIDES[case["farmer"] - 1]))
        if survived == (case["wolf"] == case["cabbage"] != case["farmer"]):
            if survived:
                raise Wrong("Your rule keeps this node, which leaves the cabbage with the wolf.")
            why = "the farmer is with them" if case["wolf"] == case["cabbage"] else "they are apart"
            raise Wrong(
                f"Your rule retracts this node, but the wolf cannot eat the cabbage: {why}."
            )


def _all_counts(n: int) -> list[Counts]:
    return [(m, c, side) for side in SIDES for m in range(n, -1, -1) for c in range(n, -1, -1)]


def _show(student: Student, n: int, state: Counts) -> None:
    puzzle = Missionaries(n)
    student.picture = partial(puzzle.draw, puzzle.scene(*state))


@task()
def missionary_moves(student: Student) -> None:
    if re.search(r"^[^;\n]*\(salience\s+[1-9]", student.answer, re.MULTILINE):
        raise Wrong("A move rule needs no salience: the pruning rules must be able to go first.")
    # Children are taken away before they can have children of their own.
    prune = """(defrule checker-prune (declare (salience 10000))
        ?node <- (status (parent ?parent) (search-depth ?depth))
        (test (or (neq ?parent none) (neq ?depth 5)))
        => (retract ?node))"""
    for n, crews in (
        (1, [(1, 0), (0, 1), (1, 1)]),
        (3, [(1, 0), (0, 1), (1, 1), (2, 0), (0, 2), (2, 1)]),
    ):
        states = _all_counts(n)
        facts = [status(state, 5) for state in states] + [f"(crew {m} {c})" for m, c in crews]
        record = fire(student, STATUS, [*facts, f"(total {n})"], prune)
        for number, state in enumerate(states, 1):
            _show(student, n, state)
            student.cases += 1
            mine = [
                f
                for f in record.firings
                if f.rule != "checker-prune" and number in [x.number for x in f.matched]
            ]
            if any(fact.number == number for firing in mine for fact in firing.retracted):
                raise Wrong(
                    "Your rule changes this node in place. Make a child with duplicate instead."
                )
            children = [fact for firing in mine for fact in firing.added if fact.name == "status"]
            _judge_children(n, crews, number, state, children)


def _judge_children(
    n: int, crews: list[tuple[int, int]], number: int, state: Counts, children: list[Fact]
) -> None:
    m, c, side = state
    sign, other = (-1, "right") if side == "left" else (1, "left")
    after = {(m + sign * dm, c + sign * dc): (dm, dc) for dm, dc in crews}
    legal = {
        (str(a), str(b)): crew for (a, b), crew in after.items() if 0 <= a <= n and 0 <= b <= n
    }
    made = set()
    for child in children:
        slots = child.slots
        made.add(counts := (slots["missionaries"], slots["cannibals"]))
        if child.parent != number or slots["search-depth"] != "6":
            raise Wrong(
                "A child needs this node as its parent, and a search-depth that is one more."
            )
        if slots["boat"] != other:
            raise Wrong(f"After a trip from here, the boat must be {other}, not {slots['boat']}.")
        if counts not in legal:
            raise Wrong(
                f"From here your rules put {counts[0]} missionaries and {counts[1]} cannibals on "
                "the left bank. A crew must come from those who are on the boat's side."
            )
    if missing := legal.keys() - made:
        crew = legal[first(missing)]
        raise Wrong(f"From this state your rules leave out the trip of (crew {crew[0]} {crew[1]}).")


@task()
def missionary_safety(student: Student) -> None:
    for n in 2, 3, 4:
        puzzle, states = Missionaries(n), _all_counts(n)
        left = survivors(student, STATUS, [status(state) for state in states], f"(total {n})")
        for state, survived in zip(states, left, strict=True):
            _show(student, n, state)
            scene = puzzle.scene(*state)
            dangers = [(s, why) for s in SIDES if (why := puzzle.danger(getattr(scene, s)))]
            if survived and dangers:
                raise Wrong("Your rules keep this node, but on the {} bank {}.".format(*dangers[0]))
            if not survived and not dangers:
                why = (
                    "Equal numbers are safe."
                    if state[0] == state[1]
                    else "Cannibals alone harm nobody."
                )
                raise Wrong(f"Your rules retract this node, but it is safe. {why}")


@task()
def missionary_circles(student: Student) -> None:
    state: Counts = 3, 2, "left"
    cases: list[tuple[Counts, int, str]] = [
        (state, 5, ""),
        (state, 3, "is at the same depth, on another path. Without it, solutions get lost"),
        ((3, 2, "right"), 4, "has the boat on the other side, so it is another state"),
        ((2, 2, "left"), 5, "has other missionaries, so it is another state"),
        ((3, 1, "left"), 5, "has other cannibals, so it is another state"),
        (state, 9, ""),
    ]
    for other, depth, why_keep in cases:
        _show(student, 3, other)
        older, newer = survivors(
            student, STATUS, [status(state, 3, "a"), status(other, depth, "b")]
        )
        if not why_keep and not older:
            raise Wrong("Your rule retracts the shallower of two equal nodes. That one must stay.")
        if not why_keep and newer:
            raise Wrong(f"This state is at depths 3 and {depth}, and your rule keeps both nodes.")
        if why_keep and not (older and newer):
            raise Wrong(f"Of two nodes your rule retracts one, but the second {why_keep}.")
