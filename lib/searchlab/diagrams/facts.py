"""The search tree that the `status` facts of a CLIPS run form."""

from searchlab.diagrams.diagram import (
    CURRENT,
    DROPPED,
    PLAIN,
    WAITING,
    Diagram,
    draw_tree,
    legend,
    tree_rows,
)
from searchlab.drawing.picture import FAINT, Picture
from searchlab.rules.record import Fact, Firing

BOOKKEEPING = ("parent", "search-depth", "last-move")
MOST_NODES = 3000


class FactArtist:
    def __init__(self, steps: list[Firing]) -> None:
        self.steps = steps
        self.node: dict[int | None, int] = {}  # from the number of a fact
        self.facts: list[Fact] = []
        self.parents: list[int | None] = []
        self.added: list[int] = []  # the step that added each node
        self.retracted: dict[int, int] = {}
        for time, step in enumerate(steps):
            for fact in step.added:
                is_new = fact.number not in self.node and len(self.facts) < MOST_NODES
                if fact.name == "status" and "parent" in fact.slots and is_new:
                    self.parents.append(self.node.get(fact.parent))
                    self.node[fact.number] = len(self.facts)
                    self.facts.append(fact)
                    self.added.append(time)
            modified = {fact.number for fact in step.added}
            gone = [fact for fact in step.retracted if fact.number not in modified]
            self.retracted |= dict.fromkeys(self.nodes(gone), time)
        if self.facts:
            self.shown = [slot for slot in self.facts[0].slots if slot not in BOOKKEEPING]
            self.diagram = Diagram(tree_rows(self.parents), self.name, 820, 380, None, self.parents)

    def nodes(self, facts: list[Fact]) -> list[int]:
        return [self.node[fact.number] for fact in facts if fact.number in self.node]

    def name(self, node: int) -> str:
        slots = self.facts[node].slots
        return " ".join(slots.get(slot, "").removeprefix("shore-") for slot in self.shown)

    def draw(self, time: int) -> Picture:
        born = [node for node, added in enumerate(self.added) if added <= time]
        dead = {node for node in born if self.retracted.get(node, time + 1) <= time}
        step = self.steps[time]
        groups = {
            PLAIN: [node for node in born if node not in dead],
            DROPPED: sorted(dead),
            CURRENT: [node for node in self.nodes(step.matched) if node not in dead],
            WAITING: self.nodes(step.added),
        }
        alt = f"The tree of status facts: {len(born) - len(dead)} alive, {len(dead)} retracted"
        picture = Picture(self.diagram.width, self.diagram.height + 28, alt)
        picture.place(draw_tree(self.diagram, self.parents, groups, alt), 0, 28)
        legend(picture, 13, {"matched": CURRENT, "added": WAITING, "retracted": DROPPED})
        if self.diagram.names:
            order = ", ".join(slot.removesuffix("-location") for slot in self.shown)
            picture.text(f"each node: {order}", picture.width - 4, 13, 13, FAINT, "end", room=500)
        return picture
