"""What a view shows, apart from its controls: numbered frames, each drawn when asked for."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from html import escape
from typing import TypeAlias
from zlib import crc32

from searchlab.drawing.picture import INK, RED, Picture
from searchlab.guard.blame import explain
from searchlab.shown import Shown

Part: TypeAlias = Picture | str  # a string is HTML: put other text through `line` or `block`
SAMPLES = 6  # how many frames go into the digest
MOST_TEXT = 20_000


@dataclass(repr=False)
class Film(Shown):
    summary: str  # the content in plain text
    frame: Callable[[int], Sequence[Part]]
    count: int = 1
    poster: int = 0  # the frame that a saved notebook shows, and that sliders open at
    player: bool = False  # true if it keeps room for a player even with a single frame

    @classmethod
    def of(cls, summary: str, *parts: Part) -> "Film":
        """A film with a single frame."""
        return cls(summary, lambda _: parts)

    def html(self, number: int, live: bool = True) -> str:
        """Live pictures follow the theme. The others show in a notebook that is not trusted."""
        try:
            parts = self.frame(number)
        except Exception as error:
            parts = [alert(explain(error))]
        body = "".join(p if isinstance(p, str) else p.svg() if live else p.img() for p in parts)
        return sheet(body)

    def __repr__(self) -> str:
        return self.summary

    def bundle(self) -> dict[str, str]:
        """The output to store. nbval compares it, so the digest guards the hidden frames."""
        poster = self.html(self.poster, live=False)
        if self.count == 1:
            return {"text/html": poster, "text/plain": self.summary}
        numbers = sorted({round(i * (self.count - 1) / (SAMPLES - 1)) for i in range(SAMPLES)})
        digest = crc32("".join(map(self.html, numbers)).encode(errors="replace"))
        return {
            "text/html": poster + note("Run this cell to step through it."),
            "text/plain": f"{self.summary}\n[{self.count} frames, digest {digest:08x}]",
        }


def sheet(html: str) -> str:
    """Without this class, JupyterLab would take "$1 and $2" for mathematics."""
    return f'<div class="mathjax_ignore" style="line-height:1.4;font-size:15px">{html}</div>'


def line(words: str, bold: bool = False, lines: int = 1) -> str:
    """Text that takes up at least so many lines, so that what follows it stays put."""
    content = f"<b>{escape(words)}</b>" if bold else escape(words)
    return f'<div style="min-height:{1.4 * lines:.1f}em;margin:4px 0">{content}</div>'


def note(words: str) -> str:
    return f"<div><small><i>{escape(words)}</i></small></div>"


def block(words: str, height: int | None = None) -> str:
    """Text in a fixed-pitch font. With a height in lines, it scrolls."""
    size = f";height:{1.35 * height + 0.1:.2f}em;overflow:auto" if height else ""
    words = words if len(words) <= MOST_TEXT else words[:MOST_TEXT] + "…"
    style = f"white-space:pre-wrap;word-break:break-word;margin:2px 0;line-height:1.35{size}"
    return f'<pre style="font-size:13px;{style}">{escape(words)}</pre>'


def alert(words: str, color: str = RED) -> str:
    style = f"border-left:5px solid {color};padding:4px 10px;margin:4px 0;white-space:pre-wrap"
    return f'<div role="status" style="{style};color:{INK}">{escape(words)}</div>'
