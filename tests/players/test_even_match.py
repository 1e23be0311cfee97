from datetime import UTC, datetime
from random import Random

import pytest

from game.engine.computer import RIVALS, Level
from game.players.even_match import ENCOUNTER, Encounter, even_rival, suggested_rival
from game.players.progress import Entry, Progress


def progress_of(*bodies):
    date = datetime(2026, 1, 1, tzinfo=UTC)
    return Progress(
        entries={str(n): Entry(str(n), ENCOUNTER, date, b) for n, b in enumerate(bodies)}
    )


def career(share_against, games):
    encounters = []
    for _ in range(games):
        rival = even_rival(encounters)
        encounters.append(Encounter(rival, share_against(RIVALS.index(rival))))
    return encounters


def test_a_winner_climbs_to_dragon_and_a_loser_stays_with_chick():
    assert [encounter.rival for encounter in career(lambda _: 0, 3)] == [
        Level.FROG,
        Level.CHICK,
        Level.CHICK,
    ]
    assert career(lambda _: 1, 7)[-1].rival is Level.DRAGON


@pytest.mark.parametrize("strength", [0.5, 3, 6.5])
def test_a_player_who_follows_the_suggestions_wins_about_half(strength):
    rng = Random(1)
    encounters = career(lambda rung: float(rng.random() < 1 / (1 + 2 ** (rung - strength))), 110)
    assert 40 <= sum(encounter.share for encounter in encounters[10:]) <= 60


def test_only_the_first_ending_of_this_games_sound_entries_counts():
    win = {"game": "terragon", "seed": 1, "rival": "frog", "share": 1}
    odd = [{}, win | {"seed": 2, "rival": ["owl"]}, win | {"seed": 3, "share": "all"}]
    progress = progress_of(win, win | {"share": 0}, *odd)
    assert suggested_rival(progress, "terragon") is Level.RABBIT
    assert suggested_rival(progress, "territory") is Level.FROG
