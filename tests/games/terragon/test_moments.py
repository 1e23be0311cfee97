"""Moves are made much of in proportion to what they gain, and all of it comes to rest."""

from dataclasses import replace

import pytest

from game.engine.reactions import Mood
from game.games.terragon.flights import FLASH
from game.games.terragon.layout import ISLAND, SIDES
from game.games.terragon.tutorial import NEARLY_OUT, NEARLY_TWO
from game.games.terragon.views.tiles import PUPILS, tile_art
from game.play.moments import Size
from game.rules.terragon import Colour, Place, TerragonOptions
from tests.games.terragon.sights import places_of, space
from tests.play.positions import TRIANGLE, terragon
from tools.drive.screens.games import game_where, hungry_move

SMILES = {Mood.CALM, Mood.PLEASED, Mood.GLAD}
ONE_LEFT = (*NEARLY_OUT, "roll 4", "place red 1,2", "place red -4,1", "place yellow 3,-3")


def frames(robot):
    """Each frame until all is still."""
    for _ in range(48):
        if not robot.scene.motion.busy:
            return
        yield robot.app.page
        robot.frame(elapsed=0.05)
    pytest.fail("even a large moment is over in under two and a half seconds")


def words_in_motion(robot):
    return {label.text for page in frames(robot) for label in page.labels}


def moods(robot):
    return tuple(robot.scene.area.character(player).mood for player in (1, 2))


def test_a_tile_travels_from_the_rack_to_its_space(robot):
    terragon(robot, *NEARLY_TWO, "roll 2")
    robot.click(("colour", Colour.RED))
    goal = robot.target(space(1, 2)).box.center
    robot.tap(space(1, 2))
    way = [places_of(page, tile_art(Colour.RED), ISLAND) for page in frames(robot)]
    on_island = [place for places in way for place in places]
    assert not way[0] and on_island[0][0] < goal[0] - 100
    assert pytest.approx(goal, abs=2) in on_island
    after_the_glide = robot.target(space(1, 2)).box.center
    assert on_island[-1] == pytest.approx(after_the_glide, abs=2)


def test_the_ring_flashes_before_its_tiles_fly_to_the_rack_and_both_players_react(robot):
    terragon(robot, *NEARLY_TWO, "roll 2")
    robot.tap(space(1, -1))
    flashing, counted, flying, felt = [], [], [], set()
    for number, page in enumerate(frames(robot)):
        flashing += [number] * len(places_of(page, FLASH))
        flying += [number] * len(places_of(page, PUPILS, SIDES[1].rack))
        counted += [number] * ("10 | Mia" in robot.words)
        felt.add(moods(robot))
    assert flashing.count(flashing[0]) == 8
    assert max(flashing) < min(flying) <= max(flying) < min(counted)
    assert (Mood.GLAD, Mood.STARTLED) in felt


def test_captures_add_up_through_a_turn_with_a_rising_note(robot, sounded):
    terragon(robot, *NEARLY_OUT[:-3], "roll 1", "place purple -3,2", "roll 6")
    assert "Too few tiles!" in robot.words and moods(robot)[0] is Mood.WORRIED
    robot.tap(space(1, -1))
    assert "A double capture!" in words_in_motion(robot)
    assert robot.scene.area.moments.shown.size is Size.LARGE
    robot.tap(space(-2, 2))
    assert "3 captures!" in words_in_motion(robot)
    assert robot.scene.area.moments.shown.size is Size.MIDDLE
    assert [name for name in sounded if name.startswith("note")] == ["note2", "note3"]
    assert "Too few tiles!" not in robot.words


def test_surviving_on_the_last_tile_is_large_but_brings_no_smile(robot):
    terragon(robot, *ONE_LEFT)
    robot.tap(space(-2, 2))
    shouted = False
    for _ in frames(robot):
        shouted |= "Still in!" in robot.words
        assert moods(robot)[0] not in SMILES
    assert shouted and robot.scene.area.moments.shown.size is Size.LARGE


def test_going_round_the_loop_is_not_cheered(robot, sounded):
    match = game_where(lambda s: s.turns_to_standstill == 1, TerragonOptions(), decide=hungry_move)
    spaces = [getattr(event, "space", None) for event in match.events]
    again = next(
        n
        for n, event in enumerate(match.events)
        if isinstance(event, Place)
        and spaces[n - 2] == event.space
        and match.states[n].captures(event.space) == [spaces[n - 1]]
    )
    robot.app.services.play(match.branch(again))
    robot.settle()
    *colour, gap = robot.steps_for(match.events[again])
    robot.click(*colour)
    sounded.clear()
    robot.tap(gap)
    for page in frames(robot):
        assert not places_of(page, FLASH) and "captures!" not in robot.words
        assert Mood.GLAD not in moods(robot)
    assert sounded == ["place"]


def test_the_next_turn_waits_for_the_last_tile_to_settle(robot):
    terragon(robot, TRIANGLE, "roll 1")
    robot.tap(space(1, 1))
    assert not robot.app.page.find("roll") and "Dad, roll" not in robot.words
    robot.settle()
    assert SIDES[2].tray.contains(robot.target("roll").box)


def test_with_reduced_motion_nothing_flies(robot):
    store = robot.app.services.store
    store.settings = replace(store.settings, reduced_motion=True)
    terragon(robot, *NEARLY_TWO, "roll 2")
    robot.tap(space(1, -1))
    assert not robot.scene.motion.busy and "10 | Mia" in robot.words
