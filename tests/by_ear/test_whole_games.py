"""Each game, from the menu to its results, with nothing but the spoken lines and the keys."""

import re

import pytest

from game.play.review.results import ResultsScene
from tests.by_ear.listener import SnakeListener, TerragonListener, TerritoryListener


@pytest.mark.parametrize("kind", [TerritoryListener, TerragonListener, SnakeListener])
def test_a_whole_game_is_played_by_ear(robot, press, kind):
    listener = kind(press)
    try:
        result = listener.play_a_game()
    finally:
        print(*listener.transcript, sep="\n")  # run with -s to read it

    assert isinstance(robot.scene, ResultsScene)
    assert re.search("wins!|a draw!|You did it!|Not this time", result)
    own_moves = re.findall(r"\[enter\] \w[\w ]* (?:picked|put) ", "\n".join(listener.transcript))
    assert len(own_moves) >= 5
