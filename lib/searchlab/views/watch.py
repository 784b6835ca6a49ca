"""Watch a search at work, one expansion at a time."""

from searchlab.diagrams.steps import StepArtist
from searchlab.drawing.picture import Picture
from searchlab.problem import Problem
from searchlab.recording.recorder import record
from searchlab.recording.shapes import Search
from searchlab.search.breadth_first import breadth_first
from searchlab.views.film import Film

MOST_MOVES = 9000  # to record; the search itself runs on to its end


def watch(problem: Problem, search: Search = breadth_first, *others: Search) -> Film:
    """Step through a search, or through several side by side. Each runs once.

    A search of your own is `search(start, moves, goal)` or `search(problem)`, and returns the
    list of states from the start to the goal, or None.

    >>> from searchlab.puzzles import Jugs
    >>> watch(Jugs((5, 3), 4), breadth_first)
    breadth_first: Solved in 7 moves.
    """
    searches = [*search, *others] if isinstance(search, list | tuple) else [search, *others]
    recordings = [record(problem, each, MOST_MOVES) for each in searches]
    artists = [StepArtist(recording) for recording in recordings]

    def frame(time: int) -> list[Picture]:
        columns = [artist.draw(time) for artist in artists]
        if len(columns) == 1:
            return [_arranged([[columns[0][0]], [columns[0][1]]])]
        return [_arranged([list(c) for c in columns[i : i + 2]]) for i in range(0, len(columns), 2)]

    summary = "\n".join(f"{recording.name}: {recording.outcome}" for recording in recordings)
    last = max(artist.last for artist in artists)
    return Film(summary, frame, count=last + 1, poster=last)


def _arranged(columns: list[list[Picture]]) -> Picture:
    """One picture, so that a narrow window shrinks the panels instead of rearranging them."""
    wide, tall = columns[0][0].width + 16, columns[0][0].height + 6
    alt = " ".join(panel.alt.rstrip(".") + "." for column in columns for panel in column)
    picture = Picture(wide * len(columns) - 16, tall * len(columns[0]), alt)
    for x, column in enumerate(columns):
        for y, panel in enumerate(column):
            picture.place(panel, x * wide, y * tall)
    return picture
