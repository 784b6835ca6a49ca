"""Pictures are well formed, keep their size, show the state, and keep markup as text."""

from itertools import combinations, islice
from urllib.parse import unquote
from xml.etree.ElementTree import fromstring

import pytest

from searchlab import Problem, ProblemError, breadth_first, explore, puzzles
from searchlab.diagrams.diagram import Diagram, tree_rows
from searchlab.diagrams.graph import draw_space
from searchlab.drawing.picture import BLUE, Picture
from searchlab.drawing.state import draw_state
from searchlab.puzzles import Farmer, Jugs, Knights, MapColoring, SlidingPuzzle
from searchlab.views.choose import best_solution

MARKUP = "<script>\"&'</script>\x00"
EVERY = [getattr(puzzles, name)() for name in puzzles.__all__ if name != "SlidingPuzzle"]
EVERY += [
    SlidingPuzzle("724506831"),
    Knights(9, island=True),
    MapColoring("USA"),
    MapColoring({MARKUP: ["b"]}),
]


def texts(picture):
    return [element.text for element in fromstring(picture.svg()).findall(".//{*}text")]


@pytest.mark.parametrize("puzzle", EVERY, ids=lambda puzzle: type(puzzle).__name__)
def test_each_state_has_its_own_picture_of_one_size(puzzle):
    pictures = [draw_state(puzzle, state) for state in best_solution(puzzle).states]
    drawn = {picture.svg().split(">", 1)[1] for picture in pictures}  # without the alt text
    assert len(drawn) == len({picture.alt for picture in pictures}) == len(pictures)
    assert len({(picture.width, picture.height) for picture in pictures}) == 1
    for picture in pictures:
        assert fromstring(picture.svg()).get("aria-label")
        assert fromstring(unquote(picture.img().split(",", 1)[1].split('"')[0])).tag.endswith("svg")


def test_the_water_stands_as_high_as_the_amount():
    def water(amount):
        rects = fromstring(Jugs((8, 3)).draw((amount, 0)).svg()).findall(".//{*}rect")
        return sum(float(rect.get("height")) for rect in rects if BLUE in rect.get("style"))

    assert [water(amount) / water(8) for amount in (0, 2, 4)] == [0, 0.25, 0.5]


def test_travelers_stand_on_their_own_bank():
    puzzle = Farmer()
    picture = puzzle.draw(breadth_first(puzzle).states[1])
    labels = fromstring(picture.svg()).findall(".//{*}text")
    on_the_right = {label.text for label in labels if float(label.get("x")) > picture.width / 2}
    assert on_the_right == {"right bank", "farmer", "goat"}


@pytest.mark.parametrize("state", [MARKUP, '<svg width="5" height="5"/>'])
def test_a_state_that_looks_like_markup_is_text(state):
    problem = Problem(state, lambda _: [(MARKUP, "end")], "end")
    for picture in draw_state(problem, state), draw_space(explore(problem)):
        assert state.replace("\x00", " ") in texts(picture)


def test_what_draw_may_return():
    def drawn(value):
        return draw_state(Problem(0, lambda _: [], 0, draw=lambda _: value), 0)

    assert texts(drawn("ab\ncd")) == ["ab", "cd"]
    assert drawn('<svg viewBox="0 0 40 30"><circle r="9"/></svg>').height == 30
    with pytest.raises(ProblemError, match="not print it"):
        drawn(None)


def test_a_small_graph_has_pictures_and_a_large_one_a_chart():
    small = draw_space(explore(Knights(2)))
    assert texts(small).count("K1") == len(explore(Knights(2)))
    assert "Too large" in texts(draw_space(explore(Jugs())))[0]


@pytest.mark.parametrize("size", [1, 5, 13, 40, 120])
def test_no_two_nodes_overlap(size):
    parents = [None, *islice((node // 3 for node in range(size)), size - 1)]
    diagram = Diagram(tree_rows(parents), lambda node: f"node {node}", 420, 320, parents=parents)
    wide, tall = diagram.box
    for (x1, y1), (x2, y2) in combinations(diagram.at.values(), 2):
        assert abs(x1 - x2) >= wide or abs(y1 - y2) >= tall


def test_long_text_is_cut_to_fit():
    picture = Picture(100, 20, "")
    picture.text("word " * 1000, 0, 0, room=100)
    assert texts(picture)[0].endswith("…") and len(texts(picture)[0]) < 20
