"""Nodes in rows with lines between them: the layout behind every graph and tree."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from searchlab.drawing.picture import (
    BLUE,
    DARK,
    GRAY,
    GREEN,
    INK,
    ORANGE,
    PANEL,
    PAPER,
    RED,
    YELLOW,
    Picture,
    text_width,
)


class Look(NamedTuple):
    """How a node is marked. Looks differ in outline or size as well as in color."""

    fill: str
    ink: str
    stroke: str
    line: float = 1
    dashed: bool = False
    ringed: bool = False


PLAIN = Look(PANEL, INK, GRAY)
WAITING = Look(PAPER, INK, BLUE, 2)
CURRENT = Look(ORANGE, DARK, INK, 3)
ON_PATH = Look(YELLOW, DARK, INK, 2)
GOAL = Look(GREEN, DARK, INK, 1.5, ringed=True)
DROPPED = Look(PAPER, INK, RED, 1.5, dashed=True)
FONT_SIZE = 13


def box(picture: Picture, x: float, y: float, width: float, height: float, look: Look) -> None:
    """A rounded box, centered on `x`, `y`."""
    left, top = x - width / 2, y - height / 2
    if look.ringed:
        picture.rect(left - 3, top - 3, width + 6, height + 6, 9, fill=PAPER, stroke=look.stroke)
    paint = {"fill": look.fill, "stroke": look.stroke, "line": look.line, "dashed": look.dashed}
    picture.rect(left, top, width, height, 6, **paint)


def chip(picture: Picture, words: str, x: float, y: float, width: float, look: Look) -> None:
    box(picture, x, y, width, 20, look)
    picture.text(words, x, y, FONT_SIZE, look.ink, room=width - 4)


def legend(picture: Picture, y: float, entries: Mapping[str, Look], x: float = 6) -> None:
    for words, look in entries.items():
        box(picture, x + 9, y, 16, 16, look)
        picture.text(words, x + 23, y, FONT_SIZE, anchor="start")
        x += text_width(words, FONT_SIZE) + 33


class Diagram:
    """A fixed place for each node, numbered from 0. Nodes are pictures, words or dots, as fits.

    With `parents`, the rows are the levels of a tree, and a parent stands above its children.
    """

    def __init__(
        self,
        rows: Sequence[Sequence[int]],
        name: Callable[[int], str],
        width: float,
        height: float,
        thumbnail: Callable[[int], Picture] | None = None,
        parents: Sequence[int | None] | None = None,
    ) -> None:
        widest, nodes = max(map(len, rows)), [node for row in rows for node in row]
        self.box: tuple[float, float]
        self.names: dict[int, str] = {}
        wide: float
        self.thumbnails: dict[int, Picture] = {}
        room_x, room_y = width / widest, height / len(rows)
        if thumbnail and room_x > 70 and room_y > 70:
            pictures = {node: thumbnail(node) for node in nodes}
            wide, tall = (max(p.width for p in pictures.values()), pictures[0].height)
            scale = min(0.6, (room_x - 22) / wide, min(80, room_y - 32) / tall)
            if scale >= 0.3:
                self.thumbnails, self.box = pictures, (wide * scale + 10, tall * scale + 10)
        if not self.thumbnails and room_x > 22 and room_y >= 24:
            names = {node: name(node) for node in nodes}
            wide = max(text_width(words, FONT_SIZE) for words in names.values()) + 8
            if max(wide, 20) + 3 <= room_x:
                self.names, self.box = names, (max(wide, 20), 20)
        if not self.thumbnails and not self.names:
            self.box = (max(2, min(11, room_x - 2, room_y - 2)),) * 2
        self.width = width
        step = min(room_y, self.box[1] + (26 if self.thumbnails or self.names else 36))
        self.height = step * len(rows)
        across = (parents and self._under_parents(rows, parents)) or self._spread(rows)
        self.at = {
            node: (across[node], (r + 0.5) * step) for r, row in enumerate(rows) for node in row
        }

    def _spread(self, rows: Sequence[Sequence[int]]) -> dict[int, float]:
        across = {}
        for row in rows:
            step = min(self.width / len(row), self.box[0] + 90)
            for i, node in enumerate(row):
                across[node] = self.width / 2 + (i - (len(row) - 1) / 2) * step
        return across

    def _under_parents(
        self, rows: Sequence[Sequence[int]], parents: Sequence[int | None]
    ) -> dict[int, float] | None:
        """Give each leaf a column of its own, if there is room for that."""
        leaves = dict.fromkeys((node for row in rows for node in row), 0)
        for node in reversed(leaves):
            leaves[node] = leaves[node] or 1
            if (parent := parents[node]) is not None:
                leaves[parent] += leaves[node]
        total = sum(leaves[root] for root in rows[0])
        step = min(self.width / total, self.box[0] + 40)
        if step < self.box[0] + 3:
            return None
        edge: dict[int | None, float] = {None: (self.width - total * step) / 2}
        across = {}
        for node, count in leaves.items():
            edge[node] = edge[parents[node]]
            across[node] = edge[node] + count * step / 2
            edge[parents[node]] += count * step
        return across

    def draw_lines(
        self, picture: Picture, pairs: Iterable[tuple[int, int]], bold: bool = False
    ) -> None:
        """Lines between pairs of nodes."""
        half, steps = self.box[1] / 2 if self.names or self.thumbnails else 0, []
        for upper, lower in pairs:
            (x1, y1), (x2, y2) = self.at[upper], self.at[lower]
            if y1 == y2:  # pass under the nodes in between
                steps.append(f"M{x1:.0f} {y1:.0f} c0 34 {x2 - x1:.0f} 34 {x2 - x1:.0f} 0")
            else:
                gap = half if y2 > y1 else -half
                steps.append(f"M{x1:.0f} {y1 + gap:.0f} {x2:.0f} {y2 - gap:.0f}")
        picture.path("".join(steps), stroke=INK if bold else GRAY, line=3 if bold else 1.2)

    def draw_nodes(self, picture: Picture, nodes: Iterable[int], look: Look) -> None:
        wide, tall = self.box
        if self.thumbnails:
            for node in nodes:
                box(picture, *self.at[node], wide, tall, look)
                x, y = self.at[node][0] - wide / 2, self.at[node][1] - tall / 2
                picture.rect(x + 5, y + 5, wide - 10, tall - 10, 3, fill=PAPER)
                picture.fit(self.thumbnails[node], x + 5, y + 5, wide - 10, tall - 10)
        elif self.names:
            for node in nodes:
                chip(picture, self.names[node], *self.at[node], wide, look)
        else:  # a line of no length with round ends is a dot, and thousands of those are quick
            dots = "".join("M{:.0f} {:.0f}h0".format(*self.at[node]) for node in nodes)
            size = max(wide, 12) if look in (CURRENT, GOAL) else max(wide, 7 * (look == ON_PATH))
            if look.ringed:
                picture.path(dots, stroke=look.stroke, line=size + 6)
                picture.path(dots, stroke=PAPER, line=size + 3)
            picture.path(dots, stroke=look.stroke, line=size)
            if size > 5 and look != PLAIN:
                picture.path(dots, stroke=look.fill, line=size - 4)


def tree_rows(parents: Sequence[int | None]) -> list[list[int]]:
    """The levels of a forest, each ordered so that no lines cross."""
    children: dict[int | None, list[int]] = {}
    for node, parent in enumerate(parents):
        children.setdefault(parent, []).append(node)
    rows = [children[None]]
    while row := [child for node in rows[-1] for child in children.get(node, ())]:
        rows.append(row)
    return rows


def draw_tree(
    diagram: Diagram,
    parents: Sequence[int | None],
    groups: Mapping[Look, Sequence[int]],
    alt: str,
    path: Sequence[int] = (),
) -> Picture:
    """The nodes in `groups`, later groups on top, with lines to their parents, and `path` lit."""
    picture = Picture(diagram.width, diagram.height, alt)
    shown = dict.fromkeys(node for nodes in groups.values() for node in nodes)
    diagram.draw_lines(picture, [(up, node) for node in shown if (up := parents[node]) is not None])
    diagram.draw_lines(picture, pairwise(path), bold=True)
    for look, nodes in groups.items():
        diagram.draw_nodes(picture, nodes, look)
    diagram.draw_nodes(picture, path, ON_PATH)
    diagram.draw_nodes(picture, path[-1:], GOAL)
    return picture
