"""A map on the screen: how it is drawn, told and counted, and how it is first shown."""

from dataclasses import replace
from random import Random

import pygame
import pytest

from game.engine.computer import RIVALS
from game.engine.setup import Seat, SumHelp
from game.games import GAMES
from game.games.territory.board import draw_board
from game.games.territory.map_lesson import MapLesson, taps_to_show
from game.platform.strokes import Drawing
from game.play.scene import PlayScene
from game.rules.grid import parse_square
from game.rules.maps import NO_MAP, Ground, Map
from game.rules.territory import COINS, TerritoryOptions
from game.shell.scanning.stops import worth_a_stop
from game.sums.board_view import board_view
from game.sums.layout import BOARD_PANEL
from game.ui.canvas import Canvas
from game.ui.geometry import STAGE
from tests.play.positions import DAD, MIA, open_game
from tools.ai.arena_maps import scattered_map
from tools.drive.screens.games import game_of
from tools.drive.screens.maps import CROSSED, OPTIONS, PASSES, SEATS

ROLLED = (*CROSSED, "roll 6 5 2 1")


def square(name):
    return "square", parse_square(name)


def at_the_table(robot, events, seats=SEATS, options=OPTIONS):
    match = open_game(robot, options, events, seats)
    if isinstance(robot.scene, MapLesson):
        robot.click("skip")
    return match


def blank_canvas(robot):
    return Canvas(robot.app.page.size, robot.app.page.fonts)


def test_each_territory_is_seen_to_run_over_its_bridge(robot, window):
    at_the_table(robot, CROSSED)
    for player, name in ((1, "c2"), (2, "c4")):
        middle = robot.scene.area.view.cells[parse_square(name)].center
        land = pygame.Color(robot.app.page.seats.of(player).land)
        assert window.surface.get_at(robot.pixel_of(middle)) == land


@pytest.mark.parametrize("side", [4, 5, 6])
def test_any_map_is_drawn_in_any_land_and_shows_no_hidden_number(robot, side):
    rng = Random(side)
    for land in RIVALS:
        board = tuple(range(1, side * side + 1))
        options = TerritoryOptions(board=board, players=4, map=scattered_map(rng, side))
        squares = rng.sample(options.squares, len(options.squares))
        held = tuple(frozenset(squares[seat::5]) for seat in range(4))
        canvas = blank_canvas(robot)
        with canvas.seated(canvas.seats, land):
            draw_board(canvas, board_view(BOARD_PANEL, side), replace(options.opening(), held=held))
        numbers = [int(label.text) for label in canvas.labels if label.text.isdigit()]
        assert sorted(numbers) == [board[each] for each in options.squares]


def test_the_map_that_is_painted_ahead_is_the_one_that_is_shown(robot):
    match, ahead = at_the_table(robot, ()), blank_canvas(robot)
    robot.app.services.draw_table_ahead(ahead, match.setup)
    drawings = {paint for _, paint, _ in ahead.strokes if isinstance(paint, Drawing)}
    assert len(drawings) == 2
    assert drawings <= {paint for _, paint, _ in robot.app.page.strokes}


def test_the_map_is_told_by_ear_and_one_switch_passes_by_what_is_closed(robot):
    at_the_table(robot, ROLLED)
    told = str(robot.scene.area.tell_board())
    assert "Row 2: 7, Mia’s 18, bridge, Mia’s 17, 5." in told
    assert "Row 3: 2, 11 with treasure, canal, Mia’s 16 with treasure, 10." in told
    stops = {target.id for target in worth_a_stop(robot.app.page.targets)}
    assert square("b3") in stops
    assert not stops & {square("c2"), square("c3")}


def test_the_arrows_cross_the_map_a_square_at_a_time(robot):
    at_the_table(robot, ROLLED)
    robot.strike("tab")
    robot.scene.focus.id = square("b3")
    for told in ("canal, on c3", "Mia’s 16 with treasure, on d3"):
        robot.press("right")
        assert str(robot.target(robot.app.page.attention.focused).description) == told


@pytest.mark.parametrize("events", [CROSSED, ROLLED])
def test_a_tap_says_what_a_square_is(robot, events):
    at_the_table(robot, events)
    for name, told in (("c3", "That is the canal"), ("c2", "A bridge joins"), ("d3", "twice")):
        robot.tap_at(robot.scene.area.view.cells[parse_square(name)].center)
        robot.settle()
        assert told in robot.words
    assert len(robot.match.events) == len(events)


def test_a_tap_on_water_is_no_answer_to_a_sum(robot):
    at_the_table(robot, ROLLED, (Seat("Mia", sum_help=SumHelp.WORK_IT_OUT), DAD))
    robot.click(("die", 0), ("die", 1), square("c3"))
    assert not robot.scene.area.desk.working


@pytest.mark.parametrize(("scoring", "points"), [(1, [16, 16, 17, 18]), (COINS, [2, 2, 2, 2])])
def test_treasure_is_counted_twice_at_the_end(scoring, points):
    match, kit = (
        game_of(replace(OPTIONS, scoring=scoring), CROSSED + PASSES),
        GAMES["territory"].kit,
    )
    tallies = kit.count(match.states, STAGE, kit.draw_position).tallies
    assert sorted(tally.points for tally in tallies if tally.player == 1) == points
    assert sum(points) == match.state.points[0]


@pytest.mark.parametrize("shown", [OPTIONS.map, NO_MAP])
def test_the_rules_have_a_page_for_maps_only_in_a_game_with_one(robot, shown):
    at_the_table(robot, (), options=replace(OPTIONS, map=shown))
    robot.press("f1", *["pagedown"] * 4)
    assert ("This game has a map" in robot.words) == bool(shown)


@pytest.mark.parametrize("is_still", [False, True])
def test_the_hand_shows_each_new_thing_and_then_the_game_goes_on(robot, is_still):
    store = robot.app.services.store
    store.settings = replace(store.settings, reduced_motion=is_still)
    robot.app.services.play(game_of(OPTIONS, (), SEATS))
    pointed, seen = set(), ""
    while isinstance(robot.scene, MapLesson):
        robot.wait(0.25)
        pointed.add(robot.app.page.pointed and robot.app.page.pointed.id[1])
        seen += robot.words
    assert pointed == {None, *map(parse_square, ("c3", "d3", "b2", "d2"))}
    assert "16 + 16 = 32" in seen and "18 + 17 = 35" in seen
    assert not robot.match.events and robot.target("roll")


@pytest.mark.parametrize("key", ["escape", "enter", "space", "x", None])
def test_any_input_skips_the_lesson_and_does_nothing_else(robot, key):
    open_game(robot, OPTIONS, ())
    assert isinstance(robot.scene, MapLesson)
    if key:
        robot.strike(key)
    else:
        robot.tap_at(STAGE.center)
    assert isinstance(robot.scene, PlayScene) and not robot.match.events


def test_a_lesson_has_only_what_is_new_to_someone_at_the_table(robot):
    pond = replace(OPTIONS, map=Map((".....", ".##..", *["....."] * 3)))
    at_the_table(robot, (), options=pond)
    open_game(robot, pond, ())
    assert isinstance(robot.scene, PlayScene)
    open_game(robot, OPTIONS, (), (MIA, DAD))
    assert robot.scene.ground is Ground.TREASURE


def test_a_bridge_that_joins_nothing_is_not_shown():
    jetty = Map(("=#...", *["....."] * 4))
    assert list(taps_to_show(replace(OPTIONS, map=jetty))) == [Ground.WATER]


def test_the_lesson_is_read_aloud_and_one_switch_skips_it(robot):
    store = robot.app.services.store
    store.settings = replace(store.settings, read_aloud=True, one_switch=True)
    open_game(robot, OPTIONS, (), SEATS)
    robot.wait_until(lambda: robot.scene.ground is Ground.TREASURE)
    heard = robot.ears.take()
    assert "That is the canal" in heard and "Treasure counts twice" in heard
    robot.strike("space")
    assert isinstance(robot.scene, PlayScene)
