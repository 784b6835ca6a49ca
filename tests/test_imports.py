"""Imports run one way, and solving stays light."""

import ast
import subprocess
import sys

from course import ROOT

LAYERS = [
    {"errors", "words", "table", "shown"},
    {"problem"},
    {"result", "puzzle"},
    {"running"},
    {"guard"},
    {"search", "rules", "listing"},
    {"recording", "drawing", "speedups"},
    {"pictures", "diagrams", "comparison"},
    {"reading"},
    {"constraints"},
    {"puzzles"},
    {"hands"},
    {"views"},
    {"widgets", "drills"},
    {"judging", "fifteen", "course"},
    {"publishing"},
    {"tasks"},
    {"checks", "command"},
    {"__init__", "__main__"},
]


def test_each_part_imports_only_from_lower_layers():
    layer = {part: number for number, parts in enumerate(LAYERS) for part in parts}
    package = ROOT / "lib/searchlab"
    for path in package.rglob("*.py"):
        part = path.relative_to(package).parts[0].removesuffix(".py")
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("searchlab."):
                other = node.module.split(".")[1]
                assert other == part or layer[other] < layer[part], f"{path} imports {other}"


def test_solving_loads_neither_pandas_nor_ipywidgets():
    program = (
        "import sys, searchlab, searchlab.puzzles as p; searchlab.a_star(p.Knights());"
        "print({'pandas', 'ipywidgets'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program]).strip() == b"set()"
