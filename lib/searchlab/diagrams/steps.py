"""One step of a recorded search: what it is doing, and its tree so far."""

from collections.abc import Sequence
from textwrap import wrap

from searchlab.diagrams.diagram import (
    CURRENT,
    DROPPED,
    FONT_SIZE,
    GOAL,
    ON_PATH,
    PLAIN,
    WAITING,
    Diagram,
    Look,
    chip,
    draw_tree,
    legend,
    tree_rows,
)
from searchlab.drawing.picture import FAINT, Picture, text_width
from searchlab.drawing.state import draw_state
from searchlab.problem import State
from searchlab.recording.record import Record
from searchlab.words import counted

WIDTH, HEIGHT, LABELS = 420, 350, 112


class StepArtist:
    """Draws any step on demand. The step after the last expansion shows the outcome."""

    def __init__(self, record: Record) -> None:
        self.record, self.problem = record, record.problem
        self.last = len(record.steps)
        self.parents = [node.parent for node in record.nodes]
        self.diagrams: dict[int, Diagram] = {}

    def diagram(self, first: int) -> Diagram:
        if first not in self.diagrams:
            self.diagrams[first] = self.lay_out(first)
        return self.diagrams[first]

    def lay_out(self, first: int) -> Diagram:
        """Places for the whole of the tree that begins at a node, so that nothing moves."""
        end = min(
            (s.first for s in self.record.steps if s.first > first), default=len(self.parents)
        )
        rows = [[node for node in row if first <= node < end] for row in tree_rows(self.parents)]
        rows = [row for row in rows if row] or [[]]
        return Diagram(rows, self.name, WIDTH, HEIGHT - 30, parents=self.parents)

    def name(self, node: int) -> str:
        return self.problem.describe(self.record.nodes[node].state)

    def draw(self, time: int) -> tuple[Picture, Picture]:
        finished, time = time >= self.last, min(time, self.last - 1)
        nodes, step = self.record.nodes, self.record.steps[time]
        frontier = self.record.frontier(time)
        reached = [i for i in self.record.held(time) if i in self.diagram(step.first).at]
        dropped = step.replaced + [i for i in step.new if nodes[i].fate == "cut"]
        groups = {
            PLAIN: reached,
            DROPPED: dropped,
            WAITING: [i for i in frontier if i in self.diagram(step.first).at],
            CURRENT: [] if finished or step.node is None else [step.node],
        }
        alt = f"The search tree: {counted(len(reached), 'node')}, {len(frontier)} in the frontier"
        path = self.record.solution if finished else []
        tree = Picture(WIDTH, HEIGHT, alt)
        tree.place(draw_tree(self.diagram(step.first), self.parents, groups, alt, path), 0, 28)
        keys = {"solution": ON_PATH, "goal": GOAL} if path else {"expanding": CURRENT}
        keys |= {"frontier": WAITING, "expanded": PLAIN}
        legend(tree, 13, keys | ({"cut": DROPPED} if groups[DROPPED] else {}))
        return self.draw_lists(time, finished, frontier, reached), tree

    def draw_lists(
        self, time: int, finished: bool, frontier: list[int], reached: list[int]
    ) -> Picture:
        recording, nodes, step = self.record, self.record.nodes, self.record.steps[time]
        state = nodes[step.node or 0].state
        if not finished:
            doing = f"Step {time}: expand {self.name(step.node or 0)}" if time else "At the start"
        else:
            doing = recording.outcome
            state = recording.result.states[-1] if recording.result else state
            if not recording.complete:
                doing += f" Only the first {time:,} of {recording.expanded:,} steps are shown."
        picture = Picture(WIDTH, HEIGHT, f"{recording.name}. {doing}")
        picture.text(recording.name, 4, 13, 16, anchor="start", bold=True, room=WIDTH - 8)
        lines = wrap(doing, 56, max_lines=7) if finished else [doing]
        for row, line in enumerate(lines):
            picture.text(line, 4, 36 + 19 * row, 15, anchor="start", room=WIDTH - 8)
        if len(lines) < 4:
            top = 31 + 19 * len(lines)
            picture.fit(draw_state(self.problem, state), 0, top, WIDTH, 184 - top)
        kept = "reached" if recording.remembers else "in the tree"
        if recording.remembers:
            reached = list({self.problem.label(nodes[i].state): i for i in reached}.values())
        waiting = "frontier" if recording.reported else "unexpanded"
        lists = [
            ("new", [nodes[i].state for i in step.new], WAITING, 1),
            ("skipped" if recording.reported else "seen before", step.skipped, DROPPED, 1),
            (waiting, [nodes[i].state for i in frontier], WAITING, 2),
            (kept, [nodes[i].state for i in reversed(reached)], PLAIN, 2),
        ]
        y = 202
        for title, states, look, rows in lists:
            picture.text(f"{title} ({len(states)})", 4, y, 14, anchor="start", room=LABELS)
            if rows == 2:
                order = {"frontier": "next first", "unexpanded": "order unknown"}.get(
                    title, "newest first"
                )
                picture.text(order, 4, y + 18, 13, FAINT, "start")
            self.draw_chips(picture, states, look, y, rows)
            y += 24 * rows + 3
        return picture

    def draw_chips(
        self, picture: Picture, states: Sequence[State], look: Look, y: float, rows: int
    ) -> None:
        """As many of the states as fit, and a count of the rest."""
        x, row = float(LABELS), 1
        for shown, state in enumerate(states):
            words = self.problem.describe(state)
            width = min(max(20, text_width(words[:200], FONT_SIZE) + 10), WIDTH - LABELS - 50)
            if x + width > WIDTH - 2 and row < rows:
                x, y, row = LABELS, y + 24, row + 1
            if x + width > WIDTH - (46 if row == rows and shown < len(states) - 1 else 2):
                picture.text(f"+{len(states) - shown}", x + 2, y, FONT_SIZE, FAINT, "start")
                return
            chip(picture, words, x + width / 2, y, width, look)
            x += width + 4
