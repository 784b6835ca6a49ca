"""The text of a CLIPS program: its constructs, and how to join several texts."""

import re
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

COMMENT_OR_STRING = re.compile(r'"(?:\\.|[^"\\])*"|;.*')
CONSTRUCT = re.compile(r"\(\s*def(rule|module|facts|template|function|global)\s+([^\s()]+)")
OWN_NAMES = {  # where a name of each kind is defined, and what stands before each use of it
    "rule": (r"\(\s*defrule\s+([^\s()]+)", r"\(\s*defrule\s+"),
    "facts": (r"\(\s*deffacts\s+([^\s()]+)", r"\(\s*deffacts\s+"),
    "function": (r"\(\s*deffunction\s+([^\s()]+)", r"\(\s*(?:deffunction\s+)?"),
    "global": (r"\?\*([^\s()*]+)\*\s+=\s", r"\?\*"),
}


class Construct(NamedTuple):
    kind: str
    name: str
    line: int

    def __str__(self) -> str:
        return f"{'rule' if self.kind == 'rule' else 'def' + self.kind} {self.name}"


def code_of(text: str) -> str:
    """The text with its comments and strings blanked out, so that all else keeps its place."""
    return COMMENT_OR_STRING.sub(lambda found: re.sub(".", " ", found[0]), text)


def line_at(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1


def constructs(text: str) -> Iterator[Construct]:
    line, position = 1, 0
    for found in CONSTRUCT.finditer(code_of(text)):
        line, position = line + text.count("\n", position, found.start()), found.start()
        yield Construct(found[1], found[2], line)


def rewritten(text: str, pattern: str, before: str, after: str) -> str:
    """Put something around each match in the code. Comments and strings stay as they are."""
    for found in reversed(list(re.finditer(pattern, code_of(text)))):
        start, end = found.span()
        text = text[:start] + before + text[start:end] + after + text[end:]
    return text


def join(*parts: str) -> str:
    """One program from parts that were written apart. A name that is taken gets a number.

    >>> print(join("(defrule go =>)", "(defrule go =>)"))
    (defrule go =>)
    (defrule go-2 =>)
    """
    texts = list(parts)
    for defined, before_use in OWN_NAMES.values():
        taken: set[str] = set()
        for i, part in enumerate(parts):
            names = set(re.findall(defined, code_of(part)))
            for name in sorted(names & taken):
                number = next(n for n in count(2) if f"{name}-{n}" not in taken | names)
                use = rf"{before_use}{re.escape(name)}(?=[\s()]|\*(?![^\s()])|$)"
                texts[i] = rewritten(texts[i], use, "", f"-{number}")
                taken.add(f"{name}-{number}")
            taken |= names
    return "\n".join(texts)
