"""Input as people type it gives the same puzzle, or a message with the cause."""

import numpy as np
import pytest

from searchlab import ProblemError
from searchlab.puzzles import (
    Alcuin,
    Blocks,
    Bridge,
    Jugs,
    Knights,
    MapColoring,
    Queens,
    SlidingPuzzle,
)

ROWS = [[8, 6, 7], [2, 5, 4], [3, 0, 1]]


@pytest.mark.parametrize(
    "board",
    [
        "867254301",
        867254301,
        "8 6 7 2 5 4 3 _ 1",
        "8,6,7,2,5,4,3,0,1",
        "867/254/3_1",
        "867 254 3X1",
        "867,254,301",
        "8;6;7\n2;5;4\n3;0;1",
        "8;6;7;2;5;4;3;0;1",
        "8 6 7; 2 5 4; 3 0 1",
        "| 8 | 6 | 7 |\n| 2 | 5 | 4 |\n| 3 | _ | 1 |",
        "\n 8 6 7\r\n\r\n 2\t5\t4\r\n 3 . 1\n",
        "[[8, 6, 7], [2, 5, 4], [3, 0, 1]]",
        ["867", "254", "3_1"],
        ["8 6 7", "2 5 4", "3 0 1"],
        list("8672543_1"),
        ROWS,
        np.array(ROWS),
        np.array(ROWS, float).ravel(),
        (8, 6, 7, 2, 5, 4, 3, None, 1),
    ],
)
def test_boards(board):
    puzzle = SlidingPuzzle(board)
    assert (puzzle.start, puzzle.width) == ((8, 6, 7, 2, 5, 4, 3, 0, 1), 3)


def test_shapes():
    assert SlidingPuzzle("12/34/5_").width == 2
    assert SlidingPuzzle("123450", goal="123/45_").width == 3
    assert SlidingPuzzle("1 2 3 4/5 6 7 8/9 10 11 _").height == 3
    assert SlidingPuzzle(" ".join(map(str, range(16)))).width == 4
    assert SlidingPuzzle([f"{tile:02}" for tile in range(16)]).width == 4


@pytest.mark.parametrize("volumes", [[5, 3], "5, 3", "(5; 3)", np.array([5, 3]), (5.0, "3")])
def test_volumes(volumes):
    assert Jugs(volumes, "4").volumes == (5, 3)


@pytest.mark.parametrize("stacks", [["b", "ac"], "ac b", "ac|b", [["a", "c"], ["b"], []]])
def test_stacks(stacks):
    assert Blocks(stacks, "cba").start == ("ac", "b")


def test_maps():
    wanted = {"A": ["B"], "B": ["A"], "C": []}
    for typed in (
        "AB.C/AB..",
        "\n a b . c\r\n\r\n a b . .\n",
        ["AB.C", "AB.."],
        {"A": "B", "C": None},
    ):
        assert MapColoring(typed).borders == wanted
    assert MapColoring({"WA": "NT, SA"}).borders["SA"] == ["WA"]
    assert "D" not in MapColoring("AB/CD").borders["A"]


def test_trips_in_any_spelling():
    assert Knights(2, island=True, trips=" Full-Forward").trips == "full_forward"


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: Jugs((5, 0), 4), "at least 1"),
        (lambda: Jugs((5, -3), 4), "at least 1"),
        (lambda: Jugs((5, 2.5), 4), "smaller unit"),
        (lambda: Jugs(5, 3), r"as in \(5, 3\)"),
        (lambda: Knights(0), "at least 1"),
        (lambda: Knights(3, trips="via_island"), "island=True"),
        (lambda: Knights(3, island=True, trips="all"), "'full_forward'"),
        (lambda: Bridge((1, -2)), "above zero"),
        (lambda: Alcuin(capacity=0), "above zero"),
        (lambda: Queens(10**6), "at most 200"),
        (lambda: SlidingPuzzle("123456770"), "tile 7 is repeated and tile 8 is missing"),
        (lambda: SlidingPuzzle("123456789"), "the blank is missing"),
        (lambda: SlidingPuzzle("12345670"), "no square"),
        (lambda: SlidingPuzzle("123/45/670"), "rows of 3, 2 and 3"),
        (lambda: SlidingPuzzle("12/34/50", "123/450"), "same shape"),
        (lambda: Blocks(["ab"], ["ac"]), "Check b and c"),
        (lambda: Blocks(["aa"], ["a"]), "repeats a"),
        (lambda: MapColoring({"A": ["A"]}), "its own neighbor"),
        (lambda: MapColoring({"WA": ["nt"], "NT": []}), "one region"),
        (lambda: Blocks("ac/b", "cb/a"), "not '/'"),
        (lambda: MapColoring("A|B/C|D"), r"not '\|'"),
        (lambda: MapColoring("France"), "no map called"),
        (lambda: MapColoring("AB/C"), "dots"),
    ],
)
def test_refusals(make, message):
    with pytest.raises(ProblemError, match=message):
        make()
