"""Controls for the arguments of a function, above a view of what it returns."""

import re
from collections.abc import Callable, Sequence
from inspect import Parameter, signature
from numbers import Integral, Real
from typing import Any

import ipywidgets as widgets

from searchlab.errors import ProblemError
from searchlab.guard import warm_up
from searchlab.views.calling import view_of_call
from searchlab.views.film import Film, block, line, note, sheet
from searchlab.widgets.play import Board
from searchlab.widgets.stepper import Stepper, View, close_all
from searchlab.words import listed, short, text

warm_up()
LINE_HEIGHT = 34  # in pixels; a result has three lines of text around its picture


def sliders(function: Callable[..., object], /, **ranges: Any) -> "Sliders":
    """Call the function again whenever a control moves. If it returns a problem, solve that.

    `(low, high)` or `(low, high, step)` makes a slider, a list a menu, True or False a checkbox,
    and a string a text field. A control starts at the function's default, if that is in range.

    >>> from searchlab.puzzles import Knights
    >>> sliders(Knights, n=(1, 8), boat=(2, 4), island=False)
    n=3, boat=2, island=False: Solved in 11 moves...
    """
    return Sliders(function, ranges)


class Sliders(View):
    children: Sequence[widgets.Widget]

    def __init__(self, function: Callable[..., object], ranges: dict[str, Any]) -> None:
        if not callable(function):
            raise ProblemError(
                "sliders needs a function to call, as in sliders(Knights, n=(1, 8))."
            )
        parameters = signature(function).parameters
        try:
            signature(function).bind(**ranges)
        except TypeError as error:
            raise ProblemError(
                f"The sliders do not fit the function: {error}. It takes {listed(parameters)}. "
                "Give each a range, as in n=(1, 8)."
            ) from None
        defaults = {name: parameter.default for name, parameter in parameters.items()}
        self.function = function
        self.controls = {
            name: control(name, given, defaults.get(name, Parameter.empty))
            for name, given in ranges.items()
        }
        self.stepper = Stepper(Film.of(""))
        self.spare = [self.stepper]  # while a game takes its place
        self.panel = widgets.Box(list(self.controls.values()), layout={"flex_flow": "row wrap"})
        self.transcript = widgets.HTML()
        super().__init__([self.panel, self.stepper, self.transcript])
        self.tallest, self.has_player = 0, False
        self.update()
        for each in self.controls.values():
            each.observe(self.update, "value")

    def update(self, _change: object = None) -> None:
        """Sliders report when they are let go, so dragging one never queues up searches."""
        shown = self.children[1]
        arguments = {name: each.value for name, each in self.controls.items()}
        view, self.printed = view_of_call(self.function, arguments)
        self.transcript.value = sheet(block(self.printed)) if self.printed else ""
        if isinstance(view, Film):
            self.load(view)
            self.children = [self.panel, self.stepper, self.transcript]
        else:
            self.children = [self.panel, board := Board(view), self.transcript]
            self.film = board.film
        if shown is not self.stepper:
            close_all(shown)

    def load(self, film: Film) -> None:
        """Keep the room that the view once needed, so that the page below does not jump."""
        self.film = film
        self.stepper.load(film, film.poster)
        self.has_player |= film.player or film.count > 1
        self.stepper.controls.layout.display = None if self.has_player else "none"
        html = self.stepper.screen.value
        pictures = sum(map(int, re.findall(r'<svg [^>]*height="(\d+)"', html)))
        self.tallest = max(self.tallest, pictures + LINE_HEIGHT * 3 * film.player)
        self.stepper.screen.layout.min_height = f"{self.tallest}px"

    def settings(self) -> str:
        values = {name: getattr(each, "label", each.value) for name, each in self.controls.items()}
        return ", ".join(f"{name}={value}" for name, value in values.items())

    def still(self) -> dict[str, str]:
        if not self.controls:
            return self.film.bundle()
        html = line(self.settings()) + self.film.html(self.film.poster, live=False)
        return {
            "text/html": html + note("Run this cell to use the controls."),
            "text/plain": f"{self.settings()}: {self.film.bundle()['text/plain']}",
        }

    def __repr__(self) -> str:
        return f"{self.settings()}: {self.film.summary}"


def control(name: str, given: Any, default: object) -> widgets.Widget:
    looks = {"description": name.replace("_", " "), "style": {"description_width": "initial"}}
    looks["layout"] = {"width": "264px", "margin": "2px 8px 2px 2px"}
    if isinstance(given, bool):
        return widgets.Checkbox(given, indent=False, **looks)
    if isinstance(given, str):
        return widgets.Text(given, continuous_update=False, **looks)
    if isinstance(given, range) and given:
        given = min(given), max(given), abs(given.step)
    if (
        isinstance(given, tuple)
        and len(given) in (2, 3)
        and all(isinstance(x, Real) for x in given)
    ):
        whole = all(isinstance(x, Integral) for x in given)
        low, high, step = (*given, 1 if whole else 0.1)[:3]
        if low > high or step <= 0:
            raise ProblemError(f"{name}={given} must be (low, high) or (low, high, step).")
        value = default if isinstance(default, int | float) and low <= default <= high else low
        kind = widgets.IntSlider if whole else widgets.FloatSlider
        return kind(value, min=low, max=high, step=step, continuous_update=False, **looks)
    if isinstance(given, list | tuple | dict) and given:
        pairs = given.items() if isinstance(given, dict) else [(x, x) for x in given]
        options = [(getattr(label, "__name__", None) or text(label), x) for label, x in pairs]
        index = next((i for i, (_, x) in enumerate(options) if x == default), 0)
        return widgets.Dropdown(options=options, index=index, **looks)
    raise ProblemError(
        f"{name}={short(given)} makes no control. Give a range like {name}=(1, 8), a list of "
        "choices, True or False, or a text."
    )
