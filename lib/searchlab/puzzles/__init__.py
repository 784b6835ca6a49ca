"""The puzzles of the course, one to a file. Each is a `Problem`."""

from searchlab.puzzles.alcuin import Alcuin
from searchlab.puzzles.barrel import Barrel
from searchlab.puzzles.blocks import Blocks
from searchlab.puzzles.bridge import Bridge
from searchlab.puzzles.farmer import Farmer
from searchlab.puzzles.hourglasses import Hourglasses
from searchlab.puzzles.jugs import Jugs
from searchlab.puzzles.knights import Knights
from searchlab.puzzles.map_coloring import MapColoring
from searchlab.puzzles.maze import Maze
from searchlab.puzzles.missionaries import Missionaries
from searchlab.puzzles.queens import Queens
from searchlab.puzzles.raft import Raft
from searchlab.puzzles.routes import Routes
from searchlab.puzzles.sliding import SlidingPuzzle
from searchlab.puzzles.sudoku import Sudoku
from searchlab.puzzles.traffic import Traffic

__all__ = [
    "Alcuin",
    "Barrel",
    "Blocks",
    "Bridge",
    "Farmer",
    "Hourglasses",
    "Jugs",
    "Knights",
    "MapColoring",
    "Maze",
    "Missionaries",
    "Queens",
    "Raft",
    "Routes",
    "SlidingPuzzle",
    "Sudoku",
    "Traffic",
]
