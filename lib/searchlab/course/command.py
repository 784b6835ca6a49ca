"""The command line."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from io import TextIOWrapper
from pathlib import Path

from searchlab.course.copying import LIVE, copy_course
from searchlab.course.notebooks import FIRST
from searchlab.course.saving import before_saving
from searchlab.words import counted

DEFAULT_FOLDER = "my-course"


def parser() -> ArgumentParser:
    top = ArgumentParser(prog="searchlab", description="A course on state-space search.")
    commands = top.add_subparsers(dest="command", required=True)
    start = commands.add_parser(
        "start",
        help="copy what is missing, and open JupyterLab",
        epilog="Other options go to JupyterLab. Write them with =, as in --port=8899.",
        allow_abbrev=False,
    )
    start.add_argument("folder", nargs="?", default=DEFAULT_FOLDER, help="default: %(default)s")
    copy = commands.add_parser("copy", help="write the course into a folder, overwriting nothing")
    copy.add_argument("folder")
    for each in start, copy:
        each.add_argument("--solutions", action="store_true", help="add the worked solutions")
        each.add_argument("--live", action="store_true", help="add live/, the lectures with blanks")
    build = commands.add_parser("build", help="in a checkout: refresh outputs and exercises")
    build.add_argument("names", nargs="*", help="only notebooks with one of these in their name")
    return top


def main(arguments: Sequence[str] | None = None) -> None:
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a path may be in any script
    options, for_lab = parser().parse_known_args(arguments)
    if strays := [word for word in for_lab if options.command != "start" or word[:1] != "-"]:
        parser().error(f"unexpected: {' '.join(strays)}. Put quotes around a path with spaces.")
    if options.command == "build":
        build_here(options.names)
        return
    folder = copy_to_folder(options)
    if options.command == "start":
        open_lab(folder, FIRST.replace("lectures", LIVE) if options.live else FIRST, for_lab)


def build_here(names: list[str]) -> None:
    from searchlab.course.building import build  # slow to import

    try:
        changed = build(Path(), names)
    except ValueError as error:
        sys.exit(f"searchlab: {error}")
    print(f"Changed {counted(len(changed), 'notebook')}.", *changed, sep="\n  ")


def copy_to_folder(options: Namespace) -> Path:
    folder = Path(options.folder).expanduser().absolute()
    try:
        written, kept = copy_course(folder, options.solutions, options.live)
    except OSError as error:
        sys.exit(
            f"searchlab: cannot write {error.filename or folder}: {error.strerror}. "
            "Choose a folder that you can write to."
        )
    print(f"Wrote {counted(len(written), 'notebook')} to {folder}")
    if kept:
        print(f"Kept {counted(len(kept), 'notebook')}, unchanged:", *kept, sep="\n  ")
    sys.stdout.flush()
    return folder


def open_lab(folder: Path, first: str, arguments: list[str]) -> None:
    from jupyterlab.labapp import LabApp  # slow to import

    hook = f"{before_saving.__module__}.{before_saving.__name__}"
    LabApp.launch_instance(  # type: ignore[no-untyped-call]
        [
            f"--ServerApp.root_dir={folder}",
            f"--LabApp.default_url=/lab/tree/{first}",
            f"--ContentsManager.pre_save_hook={hook}",
            *arguments,
        ]
    )
