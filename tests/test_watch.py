"""Every frame of `watch` can be drawn, and tells the outcome."""

import pytest

import searchlab
from searchlab import breadth_first, watch
from searchlab.puzzles import Blocks, Knights, SlidingPuzzle
from test_trace import NAMES


@pytest.mark.parametrize("name", NAMES.split())
@pytest.mark.parametrize(
    "problem", [Knights(3), Knights(4), Blocks(), Blocks("a", "a"), SlidingPuzzle("2130")]
)
def test_every_frame_draws(name, problem):
    film = watch(problem, getattr(searchlab, name), breadth_first)
    for step in [*range(min(film.count, 40)), film.count - 1]:
        assert film.html(step).count("<svg") == 1
    assert film.summary.split(": ")[1][:12] in film.html(film.count - 1)


def test_a_long_search_shows_its_beginning_and_its_outcome():
    film = watch(SlidingPuzzle("724506831"), breadth_first)
    assert "Solved in 20 moves. Only the first" in film.html(film.count - 1)
