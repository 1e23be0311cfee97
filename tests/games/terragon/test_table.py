"""What the table, the racks and the tray show of a position."""

from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from game.engine.computer import Level
from game.engine.match import Match
from game.engine.setup import Setup
from game.games.terragon.framing import Framing
from game.games.terragon.lands import in_land
from game.games.terragon.layout import ISLAND, SIDES
from game.games.terragon.tutorial import NEARLY_OUT, NEARLY_TWO
from game.games.terragon.views.tiles import PUPILS, tile_art, worried_art
from game.games.terragon.views.tray import SPENT, UNPAID
from game.rules.core import FACES, Roll
from game.rules.terragon import COLOURS, Colour, TerragonOptions, hand_of
from tests.games.terragon.sights import places_of, space
from tests.play.positions import DAD, MIA, TRIANGLE, terragon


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


@pytest.mark.parametrize("land", [Level.CHICK, Level.FOX, Level.OWL])
def test_within_a_turn_the_table_moves_only_to_keep_a_legal_space_on_the_island(robot, land):
    moves = stays = 0
    for seed in range(12):
        match, rng = Match(Setup(in_land(TerragonOptions(first=1), land), (MIA, DAD))), Random(seed)
        match.play(match.setup.options.starts[0])
        framing = Framing(robot.scene, match, match.state)
        while before := match.state.turn:
            shown, legal = framing.camera, match.state.legal_moves()
            match.play(rng.choice(legal) if legal else Roll((rng.choice(FACES),)))
            framing.follow(match, match.state)
            needed = {*match.state.table, *(move.space for move in match.state.legal_moves())}
            assert all(ISLAND.contains(framing.camera.box_of(each)) for each in needed)
            if match.state.turn == before:
                must_move = not all(shown.shows(each, ISLAND) for each in needed)
                assert (framing.camera != shown) is must_move
                moves, stays = moves + must_move, stays + (not must_move)
    assert 0 < moves < stays / 4  # random tiles sprawl, which is the worst case


def test_no_note_lies_on_the_island(robot):
    terragon(robot, *NEARLY_TWO, "roll 1")
    robot.click("hint")
    [note] = [label for label in robot.app.page.labels if "Try the lit space" in label.text]
    assert robot.app.page.to_stage(note.strokes[0][0][:2])[1] > ISLAND.bottom
