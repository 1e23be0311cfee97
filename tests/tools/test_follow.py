import pytest

from game.engine.computer import Level
from game.players.even_match import Encounter
from tools.ai import follow


def test_the_first_ten_games_are_left_out():
    career = [Encounter(Level.FROG, 1)] * 10 + [
        Encounter(Level.OWL, 1),
        *[Encounter(Level.FOX, 0)] * 3,
    ]
    share, rivals = follow.report("random", [career]).splitlines()
    assert share.startswith("random: 25.0%")
    assert rivals == "fox 75%, owl 25%"


def test_a_career_is_played_only_if_it_is_long_enough(capsys):
    follow.main(["terragon", "random", "--careers", "1", "--games", "12", "--jobs", "1"])
    assert "of 2 games" in capsys.readouterr().out
    with pytest.raises(SystemExit):
        follow.main(["terragon", "random", "--games", "10"])
