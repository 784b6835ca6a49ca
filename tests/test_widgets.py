"""Drive the player, the sliders and the game as a user would."""

from html import unescape

import ipywidgets
import pytest

from searchlab import Growth, Problem, ProblemError, breadth_first, explore, play, sliders, watch
from searchlab.puzzles import Bridge, Farmer, Jugs, Knights, Queens
from searchlab.views.films import film_of
from searchlab.widgets.play import Board
from searchlab.widgets.stepper import Stepper


def board_of(problem):
    return Board(play(problem))


def screen(view):
    return unescape(getattr(view, "stepper", view).screen.value)


def press(board, *labels):
    for label in labels:
        [choice] = [choice for choice in board.choices.children if choice.description == label]
        choice.click() if isinstance(choice, ipywidgets.Button) else setattr(choice, "value", True)


def test_the_player_steps_and_never_solves_again():
    asked, drawn = [], []
    problem = Problem(
        0,
        lambda n: asked.append(n) or [(f"to {n + 1}", n + 1)],
        500,
        draw=lambda n: drawn.append(n) or n,
    )
    film = film_of(breadth_first(problem))
    player, other = Stepper(film), Stepper(film)
    asked.clear()
    player.next.click()
    player.next.click()
    player.back.click()
    assert "Move 1: to 1" in screen(player) and "Start" in screen(other)
    player.slider.value = 500
    player.next.click()
    assert "Move 500: to 500" in screen(player)
    assert (asked, drawn) == ([], [0, 0, 1, 2, 1, 500])
    drawn.clear()
    player.load(film, 7)
    assert drawn == [7]


def test_a_hidden_frame_changes_the_stored_text():
    def stored(last):
        problem = Problem(0, lambda n: [("up", n + 1)], 3, draw=lambda n: last if n == 3 else n)
        return breadth_first(problem)._repr_mimebundle_()

    assert stored("a")["text/html"] == stored("b")["text/html"]
    assert stored("a")["text/plain"] != stored("b")["text/plain"]


def test_sliders_solve_explain_and_show_errors():
    view = sliders(lambda big=5, target=4: Jugs((big, 3), 12 // target), big=(0, 9), target=(0, 12))
    assert "Solved in 2 moves" in screen(view)
    view.stepper.next.click()
    view.controls["big"].value = 6
    view.controls["target"].value = 3
    assert "gcd" in screen(view)
    view.controls["big"].value = 0
    assert "at least 1" in screen(view)
    view.controls["target"].value = 0
    assert "ZeroDivisionError" in screen(view)
    assert not any(control.continuous_update for control in view.controls.values())


def test_sliders_show_what_is_printed():
    assert "n is 1" in screen(sliders(lambda n: print("n is", n), n=range(1, 4)))


@pytest.mark.parametrize("show", [breadth_first, watch, play, explore, Growth])
def test_moving_a_slider_leaks_no_widgets(show):
    view = sliders(lambda n: show(Knights(n)), n=(1, 3))
    before = len(ipywidgets.widget._instances)
    for n in (2, 3, 1):
        view.controls["n"].value = n
    assert len(ipywidgets.widget._instances) == before


@pytest.mark.parametrize("ranges", [{"m": (1, 2)}, {"n": (5, 1)}, {"n": None}])
def test_bad_ranges_are_refused(ranges):
    with pytest.raises(ProblemError):
        sliders(lambda n: n, **ranges)


def test_a_game_with_undo_restart_hint_and_score():
    board, other = board_of(Jugs((5, 3), 2)), board_of(Jugs((5, 3), 2))
    press(board, "Fill jug 2 with 3 l", "Fill jug 1 with 5 l")
    board.undo.click()
    assert (board.game.state, other.game.state) == ((0, 3), (0, 0))
    press(board, "Empty 3 l from jug 2")
    while not board.game.won:
        board.hint.click()
        press(board, screen(board).split("Hint: ")[1].split("<")[0])
    assert "Solved in 5 moves. The best is 3." in screen(board)
    board.restart.click()
    assert "So far: 0 moves" in screen(board)


def test_an_illegal_trip_is_refused_with_its_rule():
    board = board_of(Farmer())
    press(board, "wolf", "Go to the right bank")
    assert "Only the farmer can row." in screen(board)
    press(board, "farmer", "Go to the right bank")
    assert "On the left bank, the goat would eat the cabbage." in screen(board)
    assert board.game.state == Farmer().start


def test_any_couple_may_board_although_the_search_merges_them():
    board = board_of(Knights(3))
    press(board, "knight 3", "squire 3", "Go to the right bank")
    assert board.game.state.right == {"knight 3", "squire 3"}


def test_nobody_stays_ticked_after_a_trip():
    board = board_of(Farmer())
    press(board, "farmer", "goat", "Go to the right bank", "farmer", "Go to the left bank")
    assert board.game.state.right == {"goat"}


def test_one_move_too_many_is_not_the_best():
    board = board_of(Problem(0, lambda n: [("one", n + 1), ("two", n + 2)], 2))
    press(board, "one", "one")
    assert "The best is 1." in screen(board)


def test_a_new_setting_stops_the_player():
    view = sliders(Knights, n=(1, 3))
    view.stepper.player.playing = True
    view.controls["n"].value = 2
    assert not view.stepper.player.playing


def test_the_score_counts_costs():
    board = board_of(Bridge((1, 2)))
    press(board, "A", "B", "Go to the right bank")
    assert "at a cost of 2. That is the best possible!" in screen(board)


def test_a_dead_end_says_so():
    board = board_of(Queens(6))
    press(board, "Queen on row 3, column 3")
    assert "Dead end" in screen(board)


def test_an_error_in_a_move_shows_in_the_game():
    board = board_of(Problem(1, lambda n: [("down", 1 // n - 1)], 5))
    press(board, "down")
    assert "ZeroDivisionError" in screen(board)
    assert not board.choices.children
    board.undo.click()
    assert "ZeroDivisionError" not in screen(board)


@pytest.mark.parametrize("show", [breadth_first, watch, play, explore, Growth])
def test_markup_stays_text(show):
    problem = Problem("<i x>", lambda state: [("<u x>", "<s x>")], "<s x>")
    view = board_of(problem) if show is play else show(problem)
    film = getattr(view, "film", None) or film_of(view)
    html = "".join(film.html(i, live) for i in range(film.count) for live in (True, False))
    assert "&lt;i x&gt;" in html
    assert not any(tag in html for tag in ("<i x>", "<u x>", "<s x>"))
