import shutil
from dataclasses import replace

import pytest

from game.engine.match import Match
from game.engine.setup import Seat, Setup
from game.games import GAMES
from game.platform.desktop.storage import DiskStorage
from game.players.looks import Look
from game.rules.sums import SumKind
from game.rules.territory import TerritoryOptions
from game.saves.records import parse_record, record_bytes
from game.saves.settings import Speed
from game.saves.store import Store


def opened():
    return Store(GAMES, DiskStorage())


def test_a_player_and_their_progress_are_saved_at_once():
    players = opened().players
    mia = players.add("Mia", group="Owls", sums=SumKind.TWO)
    assert players.raise_figure(mia.id, "stars/a", 2)
    assert not players.raise_figure(mia.id, "stars/a", 1)
    begun = players.add_entry(mia.id, "round", {"sums": (1,)})
    grown = players.add_entry(mia.id, "round", {"sums": (1, 2)}, grown_from=begun)
    later = opened().players
    assert later.roster.profiles == (mia,)
    assert later.progress(mia.id).stars == 2
    assert later.progress(mia.id).entries_of("round") == [grown]


def test_a_record_keeps_whose_each_seat_is():
    seats = (opened().players.add("Mia").seat, Seat("Dad"))
    data = record_bytes(Match(Setup(TerritoryOptions(), seats)), GAMES)
    assert parse_record(data, GAMES).setup.seats == seats


def test_two_copies_lose_nothing_of_each_others():
    one, two = opened(), opened()
    mia = one.players.add("Mia")
    two.players.add("Leo")
    one.players.change(mia.id, group="Owls")
    two.players.change(mia.id, name="Mia B")
    for store in (one, two, one):
        store.players.count(mia.id, "games")
    later = opened().players
    assert [(p.name, p.group) for p in later.roster.profiles] == [("Leo", ""), ("Mia B", "Owls")]
    assert later.progress(mia.id).count("games") == 3


@pytest.mark.parametrize("fault", ["full", "read-only"])
def test_an_outage_holds_everything_until_it_is_over(failing_disk, fault):
    store = opened()
    store.players.raise_figure(None, "stars/a", 3)
    with failing_disk(fault):
        mia = store.visit.add_the_guest("Mia", Look())
        assert not store.save_all()
        assert store.players.progress(mia.id).stars == 3
        assert opened().players.progress(None).stars == 3
    store.keep_up(2)
    assert not store.has_unsaved
    later = opened().players
    assert (later.progress(mia.id).stars, later.progress(None).stars) == (3, 0)


def test_a_deleted_folder_gets_its_players_back(data_folder):
    store = opened()
    mia = store.players.add("Mia")
    store.players.count(mia.id, "games")
    shutil.rmtree(data_folder)
    store.keep_up(2)
    assert opened().players.progress(mia.id).count("games") == 1


def test_a_damaged_roster_is_set_aside_and_a_newer_one_left_alone(data_folder):
    data_folder.mkdir()
    file = data_folder / "players.roster"
    file.write_text('{"format": 2, "players": {"../x": {}}}')
    store = opened()
    assert store.players.roster.profiles == ()
    assert "is not a player’s id" in str(store.notices[0])
    assert (data_folder / "players.roster.1.damaged").exists()
    file.write_text('{"format": 4}')
    store.players.add("Mia")
    assert store.has_unsaved
    assert file.read_text() == '{"format": 4}'


def test_a_childs_settings_go_with_the_child_and_the_volume_stays():
    store = opened()
    store.player = mia = store.players.add("Mia")
    store.settings = replace(store.settings, speed=Speed.SLOW, volume=2)
    later = opened()
    assert (later.player.id, later.settings.speed) == (mia.id, Speed.SLOW)
    later.player = None
    assert (later.settings.speed, later.settings.volume) == (Speed.NORMAL, 2)


def test_a_shared_computer_does_not_assume_the_last_child():
    store = opened()
    store.player = store.players.add("Mia")
    store.settings = replace(store.settings, shared=True)
    assert opened().player is None
