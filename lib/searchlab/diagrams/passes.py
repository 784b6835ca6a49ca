"""A growing search tree after one pass, with the branches that died in it."""

from searchlab.diagrams.diagram import (
    DROPPED,
    GOAL,
    ON_PATH,
    PLAIN,
    WAITING,
    Diagram,
    draw_tree,
    legend,
    tree_rows,
)
from searchlab.drawing.picture import Picture
from searchlab.problem import Problem, State
from searchlab.search.tree import Tree


class PassArtist:
    """Gives each node one place in all the passes. `None` stands for a tree that has died."""

    def __init__(self, problem: Problem, trees: list[Tree | None], found: list[State]) -> None:
        self.states: list[State] = []
        self.parents: list[int | None] = []
        self.alive: list[dict[int, bool]] = []  # for each pass: its nodes, and which are leaves
        numbers: dict[tuple[int | None, State, int], int] = {}
        for tree in trees:
            alive: dict[int, bool] = {}
            path: list[int | None] = [None]
            for depth, node in tree.walk() if tree else ():
                twin = 0  # two moves may lead to the same state
                while numbers.get(key := (path[depth], problem.label(node.state), twin)) in alive:
                    twin += 1
                if key not in numbers:
                    numbers[key] = len(self.states)
                    self.states.append(node.state)
                    self.parents.append(path[depth])
                path[depth + 1 :] = [numbers[key]]
                alive[numbers[key]] = not node.subtrees
            self.alive.append(alive)
        self.found: list[int] = []
        for state in found:
            parent = self.found[-1] if self.found else None
            self.found.append(numbers[parent, problem.label(state), 0])
        names = [problem.describe(state) for state in self.states]
        self.diagram = Diagram(
            tree_rows(self.parents), names.__getitem__, 800, 380, None, self.parents
        )

    def draw(self, number: int) -> Picture:
        alive, before = self.alive[number], self.alive[max(0, number - 1)]
        groups = {
            PLAIN: [node for node, leaf in alive.items() if not leaf],
            DROPPED: [node for node in before if node not in alive],
            WAITING: [node for node, leaf in alive.items() if leaf],
        }
        alt = f"The tree after pass {number}: {len(alive)} nodes; {len(groups[DROPPED])} just died"
        path = self.found if number == len(self.alive) - 1 else []
        picture = Picture(self.diagram.width, self.diagram.height + 30, alt)
        picture.place(draw_tree(self.diagram, self.parents, groups, alt, path), 0, 30)
        legend(
            picture,
            13,
            {
                "leaf": WAITING,
                "inner node": PLAIN,
                "just died": DROPPED,
                "solution": ON_PATH,
                "goal": GOAL,
            },
        )
        return picture
