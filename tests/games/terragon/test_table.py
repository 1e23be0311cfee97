"""What the table, the racks and the tray show of a position."""

from dataclasses import replace
from itertools import combinations

import pytest

from game.engine.match import Match
from game.engine.setup import Setup
from game.games.terragon.layout import ISLAND, SIDES
from game.games.terragon.tutorial import NEARLY_OUT, NEARLY_TWO
from game.games.terragon.views.tiles import PUPILS, tile_art, worried_art
from game.games.terragon.views.tray import SPENT, UNPAID
from game.rules.core import Expects
from game.rules.terragon import COLOURS, Colour, TerragonOptions, hand_of
from tests.games.terragon.sights import places_of, space
from tests.play.positions import DAD, MIA, TRIANGLE, terragon
from tools.drive.screens.games import sensible_move


def test_only_tiles_that_one_more_would_capture_look_worried(robot):
    terragon(robot, *NEARLY_TWO, "roll 2")
    page, boxes = robot.app.page, [robot.target(space(q, 0)).box for q in (0, 1)]
    assert len(places_of(page, PUPILS)) == 2
    assert all(places_of(page, worried_art(Colour.CLEAR), box) for box in boxes)


def test_their_eyes_follow_the_pointer_and_the_mark_is_only_where_it_points(robot):
    terragon(robot, *NEARLY_TWO, "roll 2")
    seen = {}
    for name in (space(-2, 0), space(3, 0), space(1, -1)):
        robot.hover(name)
        seen[name] = min(places_of(robot.app.page, PUPILS))
        assert ("+2" in robot.words) is (name == space(1, -1))
    assert seen[space(-2, 0)][0] < seen[space(3, 0)][0]
    assert seen[space(1, -1)][1] < seen[space(3, 0)][1]


@pytest.mark.parametrize("held", [1, 12, 13, 21, 27])
def test_a_rack_shows_every_tile_apart_and_each_picks_its_colour(robot, held):
    match = terragon(robot, TRIANGLE, "roll 1")
    hand = hand_of(*(COLOURS * 3)[:held])
    match.states[-1] = replace(match.state, hands=(hand, match.state.hands[1]))
    robot.app.services.play(match)
    robot.settle()
    page = robot.app.page
    tiles = [(c, at) for c in COLOURS for at in places_of(page, tile_art(c), SIDES[1].rack)]
    assert tuple(colour for colour, _ in tiles) == hand
    for (_, (x, y)), (_, (across, down)) in combinations(tiles, 2):
        assert max(abs(x - across), abs(y - down)) > 34
    for colour, place in tiles:
        assert page.target_at(robot.pixel_of(place)).id == ("colour", colour)


def test_the_tray_counts_placed_tiles_and_those_that_need_a_capture(robot):
    terragon(robot, *NEARLY_OUT, "roll 6")
    assert [len(places_of(robot.app.page, art)) for art in (SPENT, UNPAID)] == [0, 3]
    robot.click(space(1, -1))
    assert [len(places_of(robot.app.page, art)) for art in (SPENT, UNPAID)] == [1, 1]


def test_within_a_turn_the_table_moves_only_to_keep_a_legal_space_on_the_sand(robot):
    moves = stays = 0
    for seed in range(3):
        match = Match(Setup(TerragonOptions(first=1, refills=False), (MIA, DAD)), seed)
        robot.app.services.play(match)
        robot.settle()
        while match.state.turn and match.state.turns_to_standstill > 3:
            if match.state.expects is Expects.ROLL:
                robot.click("roll")
                continue
            shown, is_midway = robot.scene.area.framing.camera, match.state.to_place > 1
            robot.click(*robot.steps_for(sensible_move(match)))
            if is_midway and match.state.turn:
                legal = {move.space for move in match.state.legal_moves()}
                must_move = not all(map(shown.shows, legal))
                assert (robot.scene.area.framing.camera != shown) is must_move
                assert all(ISLAND.contains(robot.target(("space", s)).box) for s in legal)
                moves, stays = moves + must_move, stays + (not must_move)
    assert 0 < moves < stays / 3
