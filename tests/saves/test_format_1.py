"""Files that version 1.0 wrote. Every later version must open them: never rewrite them."""

import shutil
from datetime import UTC, datetime

from game.engine.computer import Level
from game.engine.setup import Seat, Setup, SumHelp
from game.games import GAMES
from game.rules.grid import PUBLISHED_BOARDS
from game.rules.sums import Sum
from game.rules.terragon import TerragonOptions
from game.rules.territory import TerritoryOptions
from game.saves.games.tallies import Tally
from game.saves.records import read_record
from game.saves.settings import Settings, Speed
from game.sums.notes import attempts_on, sum_on
from game.sums.working import Attempt
from tests.saves.games import FIXTURES, new_store, scanned

TERRITORY = Setup(
    TerritoryOptions(board=PUBLISHED_BOARDS[1], scoring=2, dice=(4, 3)),
    (Seat("Zoë", sum_help=SumHelp.WORK_IT_OUT), Seat(level=Level.EXPERT)),
)
TERRAGON = Setup(
    TerragonOptions(first=2, refills=False),
    (Seat("Ann"), Seat("李", sum_help=SumHelp.QUICK)),
    real_dice=True,
)


def test_a_game_of_territory():
    match = read_record(FIXTURES / "territory.json", GAMES)
    assert match.setup == TERRITORY
    assert match.started == datetime(2026, 5, 17, 9, 30, tzinfo=UTC)
    assert match.state.summary() == {"scores": [8, 9]}
    assert attempts_on(match.steps[2]) == (Attempt(Sum((6, 5, -2)), 8), Attempt(Sum((6, 2)), 8))
    assert sum_on(match.steps[3]) == Sum((6, 2))
    assert match.rolls_ahead == [(2, 2, 2)]
    assert sum_on(match.undone[0]) == Sum((5, 3, -1))
    match.redo()
    assert str(match.next_dice()) == "roll 6 1 3 1"


def test_a_game_of_terragon():
    match = read_record(FIXTURES / "terragon.json", GAMES)
    assert match.setup == TERRAGON
    assert (match.state.turn, match.state.to_place) == (1, 2)
    match.redo()
    assert match.state.hand.count("clear") == 1


def test_a_whole_data_folder(data_folder):
    shutil.copytree(FIXTURES, data_folder)
    store = new_store()
    assert store.settings == Settings(
        volume=3,
        muted=True,
        speed=Speed.FAST,
        reduced_motion=True,
        numerals=True,
        fullscreen=True,
        paper="letter",
    )
    assert store.last_setup("territory", 1) == TERRITORY
    assert store.last_setup("terragon", 2) == TERRAGON
    assert store.boards == {"Small numbers": (1, 2, 3, 4, 5) * 5}
    past = scanned(store)
    assert past.count == 3
    assert past.tallies == [Tally("territory", ("Ann", "Bo"), (None, None), (0, 1), 0)]
    assert store.notices == []
