from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.mind import Level
from game.engine.setup import Seat
from game.games import GAMES
from game.platform.desktop.storage import DiskStorage
from game.players.looks import free_looks
from game.players.progress import Entry, Progress
from game.players.roster import Dated, Roster
from game.saves.store import Store

keys, small = st.sampled_from("abc"), st.integers(0, 3)
figures = st.dictionaries(keys, small)
entries = st.builds(Entry, keys, keys, st.just(datetime(2026, 3, 9, tzinfo=UTC)), figures)
progresses = st.builds(
    Progress,
    figures,
    st.dictionaries(keys, figures),
    st.lists(entries, max_size=3).map(lambda some: {entry.id: entry for entry in some}),
)
facts = st.dictionaries(
    st.sampled_from(["name", "group", "leads", "same-as:a", "same-as:b", "assigned:a"]),
    st.builds(Dated, small, keys),
)
rosters = st.builds(Roster, st.dictionaries(keys, facts))


@pytest.fixture
def players():
    return Store(GAMES, DiskStorage()).players


@given(st.tuples(progresses, progresses, progresses) | st.tuples(rosters, rosters, rosters))
def test_a_union_is_the_same_in_any_order_and_however_often(three):
    a, b, c = three
    assert a | b == b | a
    assert (a | b) | c == a | (b | c)
    assert a | b | a == a | b
    if isinstance(a, Roster):
        assert (a | b | c).profiles == (c | b | a).profiles
        assert (a | b | c).named("A") == (c | b | a).named("A")


def test_a_seat_is_a_players_by_id_whatever_its_name(players):
    mia, _ = players.add("Mia"), players.add("Leo")
    assert players.roster.owner(Seat("Leo", player_id=mia.id)) == mia


@pytest.mark.parametrize("typed", ["Zoë", " ZOË ", "zoe\u0308"])
def test_a_name_fits_whatever_its_capitals_spaces_or_form(players, typed):
    zoe = players.add("Zoë")
    assert players.roster.owner(Seat(typed)) == zoe


def test_nobody_owns_a_stranger_a_computer_or_a_nameless_seat(players):
    players.add("Zoë")
    for seat in (Seat("Zoe"), Seat("Zoë", Level.EASY), Seat()):
        assert players.roster.owner(seat) is None


def test_a_name_that_fits_two_waits_for_a_grown_up(players):
    first, second = players.add_all(["Mia", "mia"])
    assert players.roster.named("Mia") is None
    for owner in (second, first):
        players.assign_name("MIA", owner.id)
        assert players.roster.named("Mia") == owner


def test_games_under_a_former_name_stay_the_players(players):
    mia = players.add("Mia")
    players.change(mia.id, name="Mia B")
    assert players.roster.named("Mia").name == "Mia B"


def test_merged_players_are_one_with_the_progress_of_both(players):
    old, kept = players.add_all(["Mai", "Mia"])
    for profile, stars in ((old, 3), (kept, 1)):
        players.raise_figure(profile.id, "stars/a", stars)
        players.count(profile.id, "games")
        players.add_entry(profile.id, "round", {})
    players.merge(old.id, kept.id)
    assert players.roster.profiles == (kept,)
    assert players.roster.owner(old.seat) == players.roster.named("Mai") == kept
    progress = players.progress(kept.id)
    assert (progress.stars, progress.count("games"), len(progress.entries_of("round"))) == (3, 2, 2)


def test_a_class_gets_looks_that_all_differ(players):
    added = players.add_all(map(str, range(len(free_looks()))))
    assert len({profile.look for profile in added}) == len(added) == 48
