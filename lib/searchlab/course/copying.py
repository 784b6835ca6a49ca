"""Write the course into a folder, leaving alone every file that is there already."""

from pathlib import Path

import nbformat

from searchlab.course.editions import live_edition
from searchlab.course.notebooks import FOLDERS, SOLUTIONS, course_root, notebooks_in

LIVE = "live"


def copy_course(
    target: Path, solutions: bool = False, live: bool = False
) -> tuple[list[str], list[str]]:
    """Return the names of the files written, and of those kept as they were."""
    root = course_root()
    files = {
        f"{folder}/{path.name}": path.read_bytes()
        for folder in [*FOLDERS, *[SOLUTIONS] * solutions]
        for path in notebooks_in(root / folder)
    }
    for path in notebooks_in(root / "lectures") if live else []:
        notebook = live_edition(nbformat.read(path, as_version=4))
        files[f"{LIVE}/{path.name}"] = (nbformat.writes(notebook) + "\n").encode()
    written, kept = [], []
    for name, content in files.items():
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        try:
            file = (target / name).open("xb")  # "x" fails rather than overwrite
        except FileExistsError:
            kept.append(name)
            continue
        try:
            with file:
                file.write(content)
        except BaseException:
            (target / name).unlink()  # half a notebook would be kept by every later run
            raise
        written.append(name)
    return written, kept
