"""An exception in words, pointing at the user's own line rather than at the library."""

import sysconfig
from pathlib import Path
from traceback import extract_tb

from searchlab.errors import Explained

LIBRARIES = (str(Path(__file__).parent.parent), *map(sysconfig.get_path, ("stdlib", "purelib")))
NOT_ATTEMPTED = "Not attempted yet. Write your code above, then run that cell and this one again."


def explain(error: BaseException) -> str:
    if isinstance(error, NotImplementedError):
        return NOT_ATTEMPTED
    if isinstance(error, Explained):
        return str(error)
    words = f"{type(error).__name__}: {error}"
    frames = [f for f in extract_tb(error.__traceback__) if not f.filename.startswith(LIBRARIES)]
    if frames:
        words += f"\nin {frames[-1].name}, line {frames[-1].lineno}:  {frames[-1].line}"
    if isinstance(error, NameError):
        words += "\nCheck the spelling, and run the cells above this one."
    if isinstance(error, RecursionError):
        words += "\nThe function keeps calling itself. What should make it stop?"
    return words
