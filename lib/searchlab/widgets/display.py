"""The widget for each kind of value. It is made only when the value is displayed."""

from typing import Any

from searchlab.views.film import Film
from searchlab.views.films import film_of
from searchlab.views.game import Game
from searchlab.widgets.play import Board
from searchlab.widgets.stepper import Stepper


def mime_bundle(value: object) -> dict[str, Any]:
    if isinstance(value, Game):
        return Board(value)._repr_mimebundle_()
    film: Film = film_of(value)
    return film.bundle() if film.count == 1 else Stepper(film)._repr_mimebundle_()
