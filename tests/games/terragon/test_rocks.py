"""Rocks at the table."""

from dataclasses import replace

import pytest

from game.engine.computer import RIVALS, Level
from game.engine.setup import Seat
from game.games.terragon import by_ear
from game.games.terragon.flights import FLASH
from game.games.terragon.layout import ISLAND
from game.games.terragon.rock_lesson import HAS_MET_ROCKS, ROCKS, RockLesson
from game.games.terragon.views.rocks import rock_art
from game.games.terragon.views.table import BARRED_SPACE
from game.games.terragon.views.tiles import PUPILS
from game.play.ordinary_game import OrdinaryGame
from game.rules.terragon import Colour, TerragonOptions
from tests.games.terragon.sights import places_of, space
from tests.play.positions import DAD, MIA, TRIANGLE, open_game, played, terragon
from tests.rules.test_terragon import position
from tools.drive.screens.games import sensible_move

AMONG_ROCKS = TerragonOptions(first=1, refills=False, rocks=ROCKS)
ONE_GAP = (TRIANGLE, "roll 3", "place red -1,1")


@pytest.fixture
def old_hand(robot):
    robot.app.services.store.players.raise_figure(None, HAS_MET_ROCKS, 1)
    return robot


def test_each_land_has_a_look_of_its_own():
    assert len({rock_art(land) for land in RIVALS}) == len(RIVALS)


@pytest.mark.parametrize("seats", [(MIA, DAD), (Seat(level=Level.FOX), MIA)])
def test_the_hand_shows_a_newcomer_what_rocks_do_once(robot, seats):
    match = open_game(robot, AMONG_ROCKS, (), seats)
    land = robot.app.page.land
    assert isinstance(robot.activity, RockLesson)
    robot.follow_hand()
    robot.tap_at(robot.app.hand.tip)
    robot.wait(0.4)
    assert len(places_of(robot.app.page, FLASH)) == 6
    assert sorted(robot.match.state.points) == [11, 12]
    robot.settle()
    assert robot.match is match and robot.app.page.land == land
    open_game(robot, AMONG_ROCKS, (), seats)
    assert isinstance(robot.activity, OrdinaryGame)


def test_a_game_without_rocks_does_not_use_up_the_lesson_and_it_can_be_skipped(robot):
    terragon(robot)
    match = open_game(robot, AMONG_ROCKS, ())
    robot.click("skip")
    assert robot.match is match and robot.app.page.find("roll")


def test_a_rock_closes_a_side_to_the_eye_and_to_the_ear(old_hand):
    match = open_game(old_hand, AMONG_ROCKS, ONE_GAP)
    assert places_of(old_hand.app.page, PUPILS, old_hand.target(space(0, 0)).box)
    old_hand.hover(space(0, -1))
    assert "+1" in old_hand.words
    told = [str(old_hand.target(space(*at)).state()) for at in [(0, 0), (0, -1), (1, -1)]]
    assert told == [
        "clear tile with 1 open side",
        "for red, captures clear, next to clear and 2 rocks",
        "rock",
    ]
    assert "space 9: rock, clear, clear." in str(by_ear.tell_table(match.state))


def test_the_arrows_cross_a_rock_and_no_tile_goes_on_it(old_hand):
    match = open_game(old_hand, AMONG_ROCKS, ONE_GAP)
    old_hand.choose_by_keys(space(0, 0))
    old_hand.press("left", "enter")
    assert "There is a rock there" in old_hand.words and played(match) == [*ONE_GAP]


def test_a_far_rock_does_not_shrink_the_table(old_hand):
    sizes = set()
    for rocks in ((), ((40, 40),)):
        open_game(old_hand, replace(AMONG_ROCKS, rocks=rocks), ONE_GAP)
        sizes.add(old_hand.target(space(0, 0)).box)
    assert len(sizes) == 1 and not old_hand.app.page.find(space(40, 40))


def test_the_table_the_ending_and_the_replay_show_the_lands_rocks(old_hand):
    def rocks():
        return places_of(old_hand.app.page, rock_art(Level.FROG))

    open_game(old_hand, AMONG_ROCKS, (), (MIA, Seat(level=Level.FROG)))
    assert len(rocks()) == 2 and all(map(ISLAND.collidepoint, rocks()))
    old_hand.play_on(sensible_move, old_hand.click)
    assert len(rocks()) == 2
    old_hand.click("look back")
    for key in ("end", "home"):
        old_hand.press(key)
        assert len(rocks()) == 2


def test_a_roll_that_no_tile_can_follow_is_shown_and_explained(old_hand):
    match = open_game(old_hand, AMONG_ROCKS, (TRIANGLE,))
    stuck = position("R C R . #", hand="RO")
    hands = ((Colour.RED,), stuck.hands[1])
    match.states[-1] = replace(stuck, hands=hands, dice=(), to_place=0)
    old_hand.tap("roll")
    old_hand.wait(1.25)
    assert "No tile fits!" in old_hand.words
    assert len(places_of(old_hand.app.page, BARRED_SPACE)) == len(stuck.open_spaces)
    old_hand.settle()
    assert "Mia had no space for a tile." in old_hand.words
    assert len(places_of(old_hand.app.page, BARRED_SPACE)) == len(stuck.open_spaces)
    old_hand.click("look back")
    old_hand.wait_for_review()
    old_hand.press("end")
    assert "Mia rolled." in old_hand.words and not old_hand.app.page.find("try again")
