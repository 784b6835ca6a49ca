"""The player: back, next, play and a slider over the frames of a film."""

from typing import Any

import ipywidgets as widgets

from searchlab.views.film import Film

MILLISECONDS = 700  # between frames; much below 300, the browser lags behind


class View(widgets.VBox):  # type: ignore[misc]
    """A widget that also gives Jupyter a still picture and plain text, to store in the notebook."""

    film: Film

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        return dict(super()._repr_mimebundle_(**options)) | self.still()

    def still(self) -> dict[str, str]:
        return self.film.bundle()

    def __repr__(self) -> str:
        return self.film.summary


class Stepper(View):
    def __init__(self, film: Film) -> None:
        self.slider = widgets.IntSlider(description="step", layout={"width": "380px"})
        self.slider.style.description_width = "40px"
        self.back, self.next = button("Back", "step-backward"), button("Next", "step-forward")
        self.player = widgets.Play(interval=MILLISECONDS, show_repeat=False)
        self.link = widgets.jslink((self.player, "value"), (self.slider, "value"))
        self.controls = widgets.HBox([self.back, self.next, self.player, self.slider])
        self.screen = widgets.HTML()
        super().__init__([self.controls, self.screen])
        self.back.on_click(lambda _: self.go(-1))
        self.next.on_click(lambda _: self.go(+1))
        self.slider.observe(self.redraw, "value")
        self.load(film)

    def load(self, film: Film, step: int = 0) -> None:
        self.film = film
        self.player.playing = False
        self.slider.unobserve(self.redraw, "value")  # draw once, when all is set
        self.slider.max = self.player.max = film.count - 1
        self.slider.value = self.player.value = step
        for control in self.controls.children:
            control.disabled = film.count == 1
        self.slider.observe(self.redraw, "value")
        self.redraw()

    def go(self, frames: int) -> None:
        self.slider.value += frames

    def redraw(self, _change: object = None) -> None:
        self.screen.value = self.film.html(self.slider.value)


def button(words: str, icon: str = "") -> widgets.Button:
    return widgets.Button(description=words, icon=icon, layout={"width": "auto", "flex": "none"})


def close_all(widget: widgets.Widget) -> None:
    """Free a widget and all that it holds, in the kernel and in the browser."""
    parts = [getattr(widget, name, None) for name in ("link", "layout", "style")]
    parts += [*getattr(widget, "children", ()), *getattr(widget, "spare", ())]
    for part in (*parts, *getattr(widget, "toggles", {}).values()):
        if isinstance(part, widgets.Widget):
            close_all(part)
    widget.close()
