"""What a click on a part of a picture means, for each puzzle. The puzzle still judges the move."""

from searchlab.hands.boards import BlockHands, MapHands, QueenHands, TileHands
from searchlab.hands.hands import Hands
from searchlab.hands.river import RiverHands
from searchlab.hands.sudoku import SudokuHands
from searchlab.hands.traffic import TrafficHands
from searchlab.hands.travel import MazeHands, RouteHands
from searchlab.hands.vessels import BarrelHands, GlassHands, JugHands
from searchlab.problem import Problem

KINDS: list[type[Hands]] = [JugHands, BarrelHands, GlassHands, RiverHands]
KINDS += [TileHands, BlockHands, QueenHands, MapHands, RouteHands, MazeHands, SudokuHands]
KINDS += [TrafficHands]


def hands_for(problem: Problem) -> Hands:
    """A puzzle is played in its picture while it has its own picture and its own moves."""
    for kind in KINDS:
        if kind.suits(problem) and _is_own(problem, "draw") and _is_own(problem, "moves"):
            return kind(problem)
    return Hands(problem)


def _is_own(problem: Problem, part: str) -> bool:
    method = getattr(problem, part)
    return getattr(method, "__self__", None) is problem and method.__module__.startswith(
        "searchlab."
    )
