"""Start CLIPS on a program, and turn whatever goes wrong into a clear error."""

import json
import re
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from searchlab.errors import ProblemError, SearchLimit
from searchlab.rules.record import Run, read_trace
from searchlab.words import listed, short

LIMIT = 10_000  # firings
SECONDS = 5
WORKER = str(Path(__file__).with_name("worker.py"))
STRATEGIES = ("depth", "breadth", "lex", "mea", "simplicity", "complexity", "random")
COMMENT_OR_STRING = re.compile(r'"(?:\\.|[^"\\])*"|;.*')
OLD_FORMS = {
    r"\(\s*initial-fact\s*\)": "(initial-fact) no longer exists, so this rule would never "
    "fire. Leave it out: a rule with no patterns fires once at the start.",
    r"\(\s*printout\s+t\s[^()]*(\([^()]*\)[^()]*)*(?<=\s)t\s*\)": "A t at the end of printout "
    "prints the letter. Write crlf for a new line.",
}
ADVICE = {
    r"declaration for '(length|nth|member|subseq|first|rest)'": r"Today this is written \1$.",
    r"function name must be a symbol": "The operator comes first, as in (- ?a ?b).",
    r"(?s)Variable (\?\S+) .*before being defined": r"A pattern must give \1 its value first.",
    r"\n +#": "A comment starts with a semicolon.",
    r"beginning of a construct.\n +[^#\s]": "Check for an extra closing bracket, and leave "
    "out commands such as (reset) and (run): rules.run does those for you.",
}


class ClipsError(ProblemError):
    """The program has a mistake, or CLIPS could not run it."""


def run(text: str, limit: int = LIMIT, strategy: str = "depth") -> Run:
    """Load a program, reset, and fire rules until none is left. Past `limit`, raise `SearchLimit`.

    >>> run('(defrule greet => (printout t "Hello" crlf))').output
    'Hello\\n'
    """
    record = trace(text, limit, strategy)
    if not record.finished:
        raise SearchLimit(
            f"Gave up after {limit:,} firings, with rules still waiting. "
            "To see the first of them, call rules.trace instead of rules.run."
        )
    return record


def trace(text: str, limit: int = 200, strategy: str = "depth") -> Run:
    """Like `run`, but stopping at the limit is no error: `finished` tells which it was."""
    strategy = str(strategy).strip().lower()
    if not isinstance(text, str):
        raise ClipsError(f"Pass the text of the program, not {short(text)}.")
    if strategy not in STRATEGIES:
        raise ClipsError(f"The strategy is {listed(STRATEGIES, 'or')}, not {strategy!r}.")
    if not isinstance(limit, int) or limit < 1:
        raise ClipsError(f"limit is a number of firings, at least 1, not {short(limit)}.")
    if find_spec("clips") is None:
        raise ClipsError(
            "CLIPS comes from the package clipspy, which is not installed. It has no build for "
            "Windows on Arm: use the x64 build of Python there. Elsewhere: pip install clipspy"
        )
    text = "\n".join(text.lstrip("\ufeff").replace("\r\n", "\n").split("\r"))
    refuse_silent_mistakes(text)
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        Path(folder, "program.clp").write_bytes(text.encode())
        worker = [sys.executable, "-P", WORKER, str(limit), strategy]
        try:
            subprocess.run(worker, cwd=folder, timeout=SECONDS, input=b"", capture_output=True)
            record = json.loads(Path(folder, "record.json").read_bytes())
        except subprocess.TimeoutExpired:
            raise SearchLimit(
                f"Gave up after {SECONDS} seconds. Does a loop never end, or do facts pile up?"
            ) from None
        except FileNotFoundError:
            raise ClipsError(
                "CLIPS crashed. The usual cause is endless recursion: a function that keeps "
                "calling itself. Another is a loop that fills the memory."
            ) from None
    if record["ending"] == "flood":
        raise SearchLimit("Gave up: the program prints or asserts without end.")
    if record["ending"] == "error" or record["errors"]:
        raise ClipsError(in_words(record["errors"], text))
    if record["ending"] == "exit":
        raise ClipsError("The program called (exit), which ends CLIPS. To stop firing, use (halt).")
    return read_trace(record["pieces"], finished=record["ending"] == "done")


def refuse_silent_mistakes(text: str) -> None:
    """These load without complaint today, and then silently do the wrong thing."""
    code = COMMENT_OR_STRING.sub(lambda found: " " + "\n" * found[0].count("\n"), text)
    for pattern, advice in OLD_FORMS.items():
        if found := re.search(pattern, code):
            line = code.count("\n", 0, found.start()) + 1
            raise ClipsError(f"Line {line}: {advice}")
    module, names = "MAIN", set()
    for kind, name in re.findall(r"\(\s*def(rule|module)\s+([^\s()]+)", code):
        if kind == "module":
            module = name
        elif (full_name := name if "::" in name else f"{module}::{name}") in names:
            raise ClipsError(
                f"Two rules are named {name}, so the second would replace the first. Rename one."
            )
        else:
            names.add(full_name)


def in_words(errors: str, text: str) -> str:
    """The first error, with the line that it is about."""
    message = errors.split("\nERROR:")[0].strip()
    message = re.sub(r"\[[A-Z]+\d+\] (program\.clp, )?", "", message)
    if found := re.match(r"Line (\d+)", message):
        message = re.split(r"\n+Line \d+:", message)[0]
        lines = text.rstrip().split("\n")
        message += f"\n    {lines[min(int(found[1]), len(lines)) - 1].strip()}"
        code = COMMENT_OR_STRING.sub("", text)
        if code.count("(") > code.count(")"):
            message += "\nA closing bracket is missing, on this line or above it."
    for pattern, advice in ADVICE.items():
        if found := re.search(pattern, message):
            message += "\n" + found.expand(advice)
    return message
