"""Lands' maps and rocks as one choice in setup, and what becomes of a map that is a game's own."""

from dataclasses import replace

import pytest

from game.engine.computer import Level
from game.engine.setup import Seat, Setup
from game.games import GAMES
from game.games.terragon.lands import rocks_of
from game.games.territory.lands import map_of
from game.links.parts import linked_by, parts_of
from game.rules.maps import NO_MAP
from game.rules.terragon import TerragonOptions
from game.rules.territory import TerritoryOptions
from game.saves.records import SETUP_ENDING, setup_bytes
from tools.drive.screens.maps import OPTIONS, PASSES, SEATS

WITH_FOX = (Seat(), Seat(level=Level.FOX))


def start(robot):
    robot.tap("start")
    robot.frame()
    return robot.app.services.last_played.setup.options


def choose_rival(robot, rival):
    robot.click(("face", 2), ("rival", rival))


@pytest.mark.parametrize("game", ["territory", "terragon"])
def test_it_is_off_at_first_and_then_remembered(launch, game):
    robot = launch()
    robot.click((game, 2))
    assert str(robot.target("lands").state) == "off"
    robot.click("lands")
    start(robot)
    robot = launch()
    robot.click((game, 2))
    assert robot.scene.setup.visits_lands and "You will visit the lands" in robot.words
    robot.click("lands")
    options = start(robot)
    assert options == replace(GAMES[game].options(), first=options.first)


def test_solo_has_the_rivals_map_at_the_size_of_the_board(robot):
    robot.click(("territory", 1), "lands", ("table", "first-sums"))
    choose_rival(robot, Level.CHICK)
    assert "Chick’s farm has no map" in robot.words
    choose_rival(robot, Level.CAT)
    assert "Cat’s map" in robot.words
    assert start(robot).map == map_of(Level.CAT, 4)
    assert robot.app.services.land is Level.CAT


def test_rocks_come_with_no_refills_and_the_usual_rule_takes_them_away(robot):
    robot.click(("terragon", 2), "lands", "refills")
    assert not robot.scene.setup.visits_lands
    robot.click("lands")
    options = start(robot)
    robot.settle()
    robot.click("skip")  # the lesson about rocks
    assert options.rocks == rocks_of(robot.app.services.land) and not options.refills


def test_each_round_visits_another_land_with_its_map_and_never_the_farm(robot):
    services, lands = robot.app.services, []
    services.begin(Setup(TerritoryOptions(first=1), visits_lands=True))
    for _ in range(8):  # a drawn round gives no crown
        match = services.last_played
        lands.append(services.land)
        assert match.setup.options.map == map_of(services.land, 5) != NO_MAP
        for event in PASSES:
            match.play(match.setup.options.parse_event(event))
        services.play_next_round(match, match.rounds_now)
    assert len(set(lands[:7])) == 7


def test_a_link_asks_for_lands():
    setup = Setup(TerragonOptions(), WITH_FOX, visits_lands=True)
    assert linked_by(parts_of(setup), GAMES) == setup


@pytest.mark.parametrize(
    ("own", "played"), [(NO_MAP, map_of(Level.FOX, 5)), (OPTIONS.map, OPTIONS.map)]
)
def test_a_saved_setup_gets_its_lands_map_unless_it_has_its_own(robot, tmp_path, own, played):
    path = tmp_path / f"class{SETUP_ENDING}"
    path.write_bytes(setup_bytes(Setup(replace(OPTIONS, map=own), WITH_FOX, visits_lands=True)))
    robot.drop(path)
    assert robot.match.setup.options.map == played


def test_a_map_of_its_own_is_left_out_only_while_it_does_not_fit(robot):
    robot.app.services.store.remember_setup(Setup(OPTIONS, SEATS))
    robot.click(("territory", 1))
    assert "a map of its own" in robot.words
    robot.click(("table", "first-sums"))
    assert "fits only a 5×5 board" in robot.words and not robot.scene.options.map
    robot.click(("table", "classic"))
    assert start(robot).map == OPTIONS.map


def test_a_lands_map_is_not_kept_once_lands_are_turned_off(robot):
    there = Setup(replace(OPTIONS, map=map_of(Level.CAT, 5)), SEATS, visits_lands=True)
    robot.app.services.store.remember_setup(there)
    robot.click(("territory", 1), "lands")
    assert not start(robot).map
