"""A whole state space, drawn in layers from the start down."""

from searchlab.diagrams.charts import draw_bars
from searchlab.diagrams.diagram import CURRENT, GOAL, ON_PATH, PLAIN, Diagram, Look, legend
from searchlab.drawing.picture import FAINT, GRAY, Picture
from searchlab.drawing.state import draw_state
from searchlab.search.explore import Space

MOST_STATES, MOST_LAYERS, WIDEST = 400, 40, 90
MOST_CURVES = 40
MARGIN = 50


def draw_space(space: Space) -> Picture:
    sizes, problem = space.layer_sizes, space.problem
    if len(space) > MOST_STATES or len(sizes) > MOST_LAYERS or max(sizes) > WIDEST:
        title = "Too large to draw state by state. These are the sizes of its layers."
        return draw_bars(sizes, title, "moves from the start", "states")
    states = list(space)
    number = {problem.label(state): node for node, state in enumerate(states)}
    depth = [space.distance[label] for label in number]
    rows = [[number[problem.label(state)] for state in layer] for layer in space.layers]
    edges = dict.fromkeys(
        (node, number[problem.label(child)])
        for node, state in enumerate(states)
        for _, child in problem.moves(state)
    )
    diagram = Diagram(
        rows,
        lambda node: problem.describe(states[node]),
        width=780,
        height=860,
        thumbnail=(lambda node: draw_state(problem, states[node])) if problem.has("draw") else None,
    )
    body = Picture(diagram.width, diagram.height, "")
    onward = [(a, b) for a, b in edges if depth[b] > depth[a]]
    others = [
        (a, b)
        for a, b in edges
        if depth[b] <= depth[a] and not ((b, a) in edges and (depth[b] < depth[a] or b <= a))
    ]
    if len(others) <= MOST_CURVES:
        for a, b in others:
            (x1, y1), (x2, y2) = diagram.at[a], diagram.at[b]
            bend = (
                ((x1 + x2) / 2, y1 + diagram.box[1] + 16)
                if y1 == y2
                else (x1 + x2 - 390, (y1 + y2) / 2)
            )
            body.path("M", x1, y1, "Q", *bend, x2, y2, stroke=GRAY + "88", line=1, dashed=True)
    lit = {number[label] for label in space.ways}
    diagram.draw_lines(body, onward)
    diagram.draw_lines(body, [(a, b) for a, b in onward if a in lit and b in lit], bold=True)
    looks: dict[int, Look] = {
        node: ON_PATH if node in lit else PLAIN for node in range(len(states))
    }
    looks |= {0: CURRENT} | {number[problem.label(goal)]: GOAL for goal in space.goals}
    for look in (PLAIN, ON_PATH, CURRENT, GOAL):
        diagram.draw_nodes(body, [node for node in looks if looks[node] == look], look)

    picture = Picture(MARGIN + body.width, body.height + 92, f"The state graph: {space!r}")
    legend(
        picture,
        14,
        {"start": CURRENT, "goal": GOAL, "on a solution with the fewest moves": ON_PATH},
    )
    picture.text("moves", 22, 42, 13, FAINT)
    for layer, row in enumerate(rows):
        picture.text(layer, 22, 50 + diagram.at[row[0]][1], 14, FAINT)
    picture.place(body, MARGIN, 50)
    if others:
        note = "are dashed" if len(others) <= MOST_CURVES else "are left out"
        words = f"Other moves, which lead back or stay in their layer, {note}."
        picture.text(words, 6, picture.height - 30, 13, FAINT, "start")
    if problem.key:
        words = (
            "Each node stands for all the states with its key, so a line may lead to one of those."
        )
        picture.text(words, 6, picture.height - 12, 13, FAINT, "start")
    return picture
