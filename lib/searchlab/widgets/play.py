"""Play any problem by hand."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Protocol, runtime_checkable

import ipywidgets as widgets

from searchlab.drawing.picture import BLUE, GRAY, GREEN, RED
from searchlab.drawing.state import draw_state
from searchlab.errors import ProblemError
from searchlab.guard.blame import explain
from searchlab.problem import Move, Problem, State
from searchlab.views.film import Film, alert, line, note
from searchlab.views.game import Game
from searchlab.widgets.stepper import View, button
from searchlab.words import text

MOST_BUTTONS = 200


@runtime_checkable
class Crossing(Protocol):
    """A problem where the player picks who goes, and the puzzle judges the trip."""

    def passengers(self, state: State, /) -> list[str]: ...
    def destinations(self, state: State, /) -> dict[str, str]: ...
    def trip(self, state: State, people: Iterable[str], to: str, /) -> tuple[Move, State]: ...


def play(problem: Problem) -> Game:
    """The picture, a button for each move, undo, restart and a hint.

    >>> from searchlab.puzzles import Jugs
    >>> play(Jugs((5, 3), 4))
    So far: 0 moves. Choices: Fill jug 1 with 5 l; Fill jug 2 with 3 l
    """
    return Game(problem)


class Board(View):
    def __init__(self, game: Game) -> None:
        self.game, self.score, self.screen = game, "", widgets.HTML()
        self.undo, self.restart = button("Undo", "undo"), button("Restart", "refresh")
        self.hint = button("Hint", "lightbulb-o")
        self.undo.on_click(lambda _: self.act(partial(self.go_back, len(game.history) - 1)))
        self.restart.on_click(lambda _: self.act(partial(self.go_back, 1)))
        self.hint.on_click(lambda _: self.act(game.hint))
        # Buttons are used again from move to move, which is quick and keeps the keyboard's focus.
        self.spare: list[widgets.Button] = []
        self.actions: list[Callable[[], None]] = []
        self.toggles: dict[str, widgets.ToggleButton] = {}
        self.choices = widgets.Box(layout={"flex_flow": "row wrap", "align_content": "flex-start"})
        self.choices.layout.min_height = "66px"
        super().__init__(
            [widgets.HBox([self.undo, self.restart, self.hint]), self.screen, self.choices]
        )
        self.act(lambda: None)

    def act(self, action: Callable[[], str | None]) -> None:
        """Do something, then show the game. An error, such as a broken rule, is the message."""
        game = self.game
        try:
            hint = action()
            self.score = game.score()
            if not hint:
                self.offer_choices()
            message, color = hint or game.comment(), BLUE if hint else GREEN if game.won else GRAY
        except Exception as error:
            message, color = explain(error), RED
            if not self.actions:  # it was listing the moves that failed
                self.choices.children = []
        self.undo.disabled = self.restart.disabled = len(game.history) == 1
        choices = "; ".join(choice.description for choice in self.choices.children)
        self.film = Film(
            f"{self.score} Choices: {choices}",
            lambda _: [
                line(self.score, bold=True),
                draw_state(game.problem, game.state),
                alert(message, color),
            ],
        )
        self.screen.value = self.film.html(0)

    def offer_choices(self) -> None:
        problem, state = self.game.problem, self.game.state
        self.actions = []
        people: list[str] = []
        offers: list[tuple[str, Callable[[], None]]]
        if isinstance(problem, Crossing) and "moves" not in problem.replaced and not self.game.won:
            people, places = problem.passengers(state), problem.destinations(state)
            offers = [
                (f"Go to the {places[to]}", partial(self.cross, problem, to)) for to in places
            ]
        else:
            options = self.game.options()
            offers = [(text(way[0]), partial(self.game.history.append, way)) for way in options]
        if len(offers) > MOST_BUTTONS:
            raise ProblemError(
                f"{len(offers):,} moves are too many for buttons; the most is {MOST_BUTTONS}."
            )
        while len(self.spare) < len(offers):
            self.spare.append(button(""))
            self.spare[-1].on_click(
                lambda pressed: self.act(self.actions[self.spare.index(pressed)])
            )
        self.actions = [action for _, action in offers]
        for each, (words, _) in zip(self.spare, offers, strict=False):
            each.description, each.button_style = words, "primary" if people else ""
        self.choices.children = [*map(self.toggle, people), *self.spare[: len(offers)]]

    def toggle(self, person: str) -> widgets.ToggleButton:
        if person not in self.toggles:
            new = widgets.ToggleButton(
                description=person, icon="square-o", layout={"width": "auto"}
            )
            icons = {False: "square-o", True: "check-square-o"}
            new.observe(lambda change: setattr(new, "icon", icons[change.new]), "value")
            self.toggles[person] = new
        self.toggles[person].value = False
        return self.toggles[person]

    def cross(self, problem: Crossing, to: str) -> None:
        crew = [name for name in problem.passengers(self.game.state) if self.toggles[name].value]
        self.game.history.append(problem.trip(self.game.state, crew, to))

    def go_back(self, length: int) -> None:
        del self.game.history[max(1, length) :]

    def still(self) -> dict[str, str]:
        html = self.film.html(0, live=False) + note("Run this cell to play.")
        return {"text/html": html, "text/plain": self.film.summary}
