from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.computer import Level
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
    st.sampled_from(["name", "group", "leads", "same-as:a", "same-as:b", "given:game/1"]),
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
        assert (a | b | c).owners("game", [Seat()]) == (c | b | a).owners("game", [Seat()])


def test_a_seat_is_a_players_by_id_whatever_its_name(players):
    mia, _ = players.add("Mia"), players.add("Leo")
    assert players.roster.owners("game", [Seat("Leo", player_id=mia.id)]) == [mia]


def test_a_name_never_says_whose_a_seat_is(players):
    players.add("Zoë")
    seats = [Seat("Zoë"), Seat("Zoë", player_id="0" * 16), Seat("Zoë", Level.EASY), Seat()]
    assert players.roster.owners("game", seats) == [None] * 4


def test_one_seat_of_one_game_is_given_to_one_player_and_taken_back(players):
    for owner in (*players.add_all(["Mia", "Leo"]), None):
        players.give(["game/2"], owner and owner.id)
        assert players.roster.owners("game", [Seat(), Seat()]) == [None, owner]
        assert players.roster.owners("another", [Seat(), Seat()]) == [None, None]


def test_a_change_holds_though_the_clock_has_gone_back(players, monkeypatch):
    mia, leo = players.add_all(["Mia", "Leo"])
    monkeypatch.setattr("time.time_ns", lambda: 10**9)
    players.change(mia.id, name="Amy")
    players.remove([leo.id])
    assert [each.name for each in players.roster.profiles] == ["Amy"]
    players.mark_removed([leo.id], False)
    assert not players.roster.is_removed(leo.id)


def test_merged_players_are_one_with_the_progress_of_both(players):
    old, kept = players.add_all(["Mai", "Mia"])
    for profile, stars in ((old, 3), (kept, 1)):
        players.raise_figure(profile.id, "stars/a", stars)
        players.count(profile.id, "games")
        players.add_entry(profile.id, "round", {})
    players.merge(old.id, kept.id)
    assert players.roster.profiles == (kept,)
    assert players.roster.owners("game", [old.seat]) == [kept]
    progress = players.progress(kept.id)
    assert (progress.stars, progress.count("games"), len(progress.entries_of("round"))) == (3, 2, 2)


def test_a_class_gets_looks_that_all_differ(players):
    added = players.add_all(map(str, range(len(free_looks()))))
    assert len({profile.look for profile in added}) == len(added) == 48
