"""The canvas and the colors that all pictures share."""

import re
from html import escape
from typing import Any
from unicodedata import east_asian_width
from urllib.parse import quote
from zlib import crc32

import drawsvg

# These follow JupyterLab's theme. The second value is for a picture shown outside of it.
PAPER = "var(--jp-layout-color0,#fff)"
PANEL = "var(--jp-layout-color2,#eee)"
INK = "var(--jp-ui-font-color1,#1c1c1c)"
FAINT = "var(--jp-ui-font-color2,#595959)"
# Based on Okabe and Ito's palette for color-blind readers. DARK text is legible on each.
BLUE, ORANGE, GREEN, YELLOW = "#56b4e9", "#e69f00", "#2fb98f", "#f0e442"
PINK, RED, GRAY, DARK, WHITE = "#cc79a7", "#e5702a", "#8c8c8c", "#1c1c1c", "#fafafa"
COLORS = (BLUE, ORANGE, YELLOW, GREEN, PINK, WHITE, RED, "#b8b8b8")
WATER, LAND, WOOD = "#56b4e955", "#b8a66a44", "#b07d48"
FONT = "Arial,Helvetica,sans-serif"


class Picture:
    """A drawing of a fixed size, with a sentence that says what it shows.

    >>> picture = Picture(100, 40, "A ball")
    >>> picture.circle(50, 20, 15, fill=BLUE)
    >>> picture.svg().count("<circle")
    1
    """

    def __init__(self, width: float, height: float, alt: str) -> None:
        self.width, self.height, self.alt = round(width), round(height), alt
        self.elements: list[Any] = []
        self.small_print: list[Any] = []  # left out where the picture is shrunk

    def rect(
        self, x: float, y: float, width: float, height: float, radius: float = 0, **paint: Any
    ) -> None:
        self.elements.append(
            drawsvg.Rectangle(*_tenths(x, y, width, height), rx=radius or None, **_style(**paint))
        )

    def circle(self, x: float, y: float, radius: float, **paint: Any) -> None:
        self.elements.append(drawsvg.Circle(*_tenths(x, y, radius), **_style(**paint)))

    def path(self, *steps: str | float, **paint: Any) -> None:
        """An SVG path, as in `path("M", 0, 0, "L", 10, 5, stroke=INK)`."""
        words = (step if isinstance(step, str) else f"{step:.1f}" for step in steps)
        self.elements.append(drawsvg.Path(d=" ".join(words), **_style(**paint)))

    def text(
        self,
        words: object,
        x: float,
        y: float,
        size: float = 15,
        fill: str = INK,
        anchor: str = "middle",
        bold: bool = False,
        room: float = 2000,
        small_print: bool = False,
        fixed_pitch: bool = False,
    ) -> None:
        """One line of text, centered on the height `y`, and cut short if it lacks room."""
        style = f"fill:{fill}" + ";font-weight:bold" * bold
        style += ";font-family:monospace;white-space:pre" * fixed_pitch
        line = shortened(_printable(str(words)), size, room)
        place = _tenths(size, x, y + 0.35 * size)
        element = drawsvg.Text(line, *place, text_anchor=anchor, style=style)
        (self.small_print if small_print else self.elements).append(element)

    def place(self, other: "Picture", x: float, y: float, scale: float = 1) -> None:
        """Put another picture on this one, with its top left corner at `x`, `y`."""
        parts = other.elements + (other.small_print if scale > 0.65 else [])
        transform = f"translate({x:.1f} {y:.1f}) scale({scale:.3f})"
        self.elements.append(drawsvg.Group(parts, transform=transform))

    def fit(self, other: "Picture", x: float, y: float, width: float, height: float) -> None:
        """Center another picture in a box, shrinking it if need be."""
        scale = min(1, width / other.width, height / other.height)
        left, top = (width - scale * other.width) / 2, (height - scale * other.height) / 2
        self.place(other, x + left, y + top, scale)

    def svg(self) -> str:
        style = f"max-width:100%;height:auto;font-family:{FONT};stroke-linejoin:round"
        label = escape(_printable(self.alt))
        drawing = drawsvg.Drawing(
            self.width, self.height, role="img", aria_label=label, style=style
        )
        drawing.append(drawsvg.Rectangle(0, 0, self.width, self.height, **_style(PAPER)))
        drawing.extend(self.elements + self.small_print)
        return str(drawing.as_svg(header="")).replace("\n", "")

    def img(self) -> str:
        """The picture as HTML that shows even in a notebook that is not yet trusted."""
        source = quote(self.svg().replace("'", "&#39;").replace('"', "'"), safe=" '=:/;,()")
        return f'<img src="data:image/svg+xml,{source}" alt="{escape(self.alt)}">'

    def _repr_html_(self) -> str:
        return self.img()

    def __repr__(self) -> str:
        return f"<Picture {crc32(self.svg().encode()):08x}: {self.alt}>"


def text_width(words: str, size: float) -> float:
    """A slightly generous guess at the width of a line of text."""
    return size * sum(_WIDTHS.get(letter) or _other_width(letter) for letter in words) / 100


def shortened(words: str, size: float, room: float) -> str:
    if len(words) * size <= room or text_width(words[:1000], size) <= room:
        return words
    words = words[: int(room / size * 4)]
    while words and text_width(words + "…", size) > room:
        words = words[:-1]
    return words + "…"


# In hundredths of the font size. Whole numbers add up the same in every version of Python.
_WIDTHS = (
    dict.fromkeys("abcdeghknopqsuvxyz0123456789_+=<>", 57)
    | dict.fromkeys(" ,.:;|!'()[]{}/-*fijlrtI", 33)
    | dict.fromkeys("mwMW%@", 92)
)


def _other_width(letter: str) -> int:
    return 110 if east_asian_width(letter) in "WF" or letter == "…" else 74


def _printable(words: str) -> str:
    return re.sub("[\x00-\x1f\ud800-\udfff\ufffe\uffff]", " ", words)  # XML forbids most of these


def _tenths(*numbers: float) -> list[float]:
    return [round(number, 1) if number % 1 else int(number) for number in numbers]


def _style(
    fill: str = "none", stroke: str = "", line: float = 1.5, dashed: bool = False
) -> dict[str, str]:
    style = f"fill:{fill}"
    if stroke:
        style += f";stroke:{stroke};stroke-width:{line:.1f};stroke-linecap:round"
    return {"style": escape(style + ";stroke-dasharray:4 4" * dashed)}
