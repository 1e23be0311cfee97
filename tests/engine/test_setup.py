import pytest

from game.engine.computer import Level
from game.engine.setup import Seat, Setup
from game.rules.territory import TerritoryOptions


@pytest.mark.parametrize(
    ("seats", "names"),
    [
        ((Seat(), Seat("  ")), ("Player 1", "Player 2")),
        ((Seat(" Zoë \t B "), Seat(level=Level.EASY)), ("Zoë B", "Computer")),
        ((Seat(level=Level.OWL), Seat(level=Level.FOX)), ("Owl", "Fox")),
        ((Seat("Sam"), Seat("sam")), ("Sam 1", "sam 2")),
        ((Seat("Computer"), Seat(level=Level.EASY)), ("Computer 1", "Computer 2")),
    ],
)
def test_the_names_shown_are_never_empty_and_never_the_same(seats, names):
    setup = Setup(TerritoryOptions(), seats)
    assert (setup.name(1), setup.name(2)) == names


@pytest.mark.parametrize(("player", "names"), [(1, ("Zoë", "Player 2")), (2, ("Player 1", "Zoë"))])
def test_one_seat_is_changed_at_a_time(player, names):
    assert Setup(TerritoryOptions()).with_seat(player, Seat("Zoë")).names == names
