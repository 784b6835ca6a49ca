"""Write the course into a folder, leaving alone every file that is there already."""

from pathlib import Path

import nbformat

from searchlab.course.editions import live_edition, reading_edition
from searchlab.course.notebooks import SOLUTIONS, course_root, notebooks_in

LIVE = "live"


def course_files(solutions: bool = False, live: bool = False) -> dict[str, bytes]:
    """The notebooks of a copy, by their paths in it."""
    root = course_root()
    folders = ["exercises", SOLUTIONS] if solutions else ["exercises"]
    files = {
        f"{f}/{path.name}": path.read_bytes() for f in folders for path in notebooks_in(root / f)
    }
    editions = {"lectures": reading_edition} | ({LIVE: live_edition} if live else {})
    for path in notebooks_in(root / "lectures"):
        lecture = nbformat.read(path, as_version=4)
        for folder, edition in editions.items():
            files[f"{folder}/{path.name}"] = (nbformat.writes(edition(lecture)) + "\n").encode()
    return dict(sorted(files.items()))


def copy_course(
    target: Path, solutions: bool = False, live: bool = False
) -> tuple[list[str], list[str]]:
    """Return the names of the files written, and of those kept as they were."""
    files = course_files(solutions, live)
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
