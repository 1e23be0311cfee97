import math
from dataclasses import replace

import pygame
import pytest

from game.games.terragon.kit import is_standstill
from game.games.terragon.layout import TABLE_AREA
from game.games.terragon.tutorial import NEARLY_OUT, NEARLY_TWO
from game.games.terragon.views.table import BARRED_SPACE
from game.games.terragon.views.tiles import tile_art
from game.play.review.results import STORY
from game.rules.hexes import DIRECTIONS
from game.rules.terragon import COLOURS, Colour, TerragonOptions
from tests.games.terragon.sights import places_of, space
from tests.play.positions import TRIANGLE, played, terragon
from tools.drive.screens.games import game_where, hungry_move


def test_tiles_are_counted_down(robot):
    terragon(robot, TRIANGLE, "roll 3")
    assert "Mia, place 3 tiles. Don’t run out!" in robot.words
    robot.press("2", "enter")
    assert "Mia, place 2 more tiles" in robot.words
    assert Colour.ORANGE in robot.match.state.table.values()


def test_a_tile_can_be_dragged(robot):
    match = terragon(robot, TRIANGLE, "roll 2")
    drag(robot, Colour.PINK, space(1, 1))
    assert played(match)[-1] == "place pink 1,1"


def test_captures_are_previewed_under_a_pointer_or_a_resting_finger(robot):
    terragon(robot, *NEARLY_TWO, "roll 2")
    robot.frame(robot.mouse(pygame.MOUSEBUTTONDOWN, robot.target(space(1, -1)).box.center))
    assert "+2" in robot.words


def drag(robot, colour, to):
    start, end = (robot.target(id).box.center for id in (("colour", colour), to))
    robot.frame(robot.mouse(pygame.MOUSEBUTTONDOWN, start))
    robot.frame(robot.mouse(pygame.MOUSEMOTION, end))
    assert robot.app.page.attention.dragged_to
    robot.frame(robot.mouse(pygame.MOUSEBUTTONUP, end))
    robot.settle()


def test_where_the_picked_colour_cannot_go_one_tap_uses_the_one_held_most(robot):
    match = terragon(robot, TRIANGLE, "roll 6", "place orange -1,0", "place red 1,1")
    robot.click(("colour", Colour.RED), space(2, 1), space(3, 1), space(2, 0))
    assert played(match)[-3:] == ["place yellow 2,1", "place red 3,1", "place pink 2,0"]


def test_a_space_that_touches_all_the_colours_in_hand_has_a_cross_and_is_refused(robot):
    match = terragon(robot, *NEARLY_OUT, "roll 1")
    match.states[-1] = replace(match.state, hands=((Colour.GREEN,), match.state.hands[1]))
    robot.app.services.play(match)
    robot.settle()
    robot.click(space(0, 2))
    assert "All your colours touch that space" in robot.words
    assert places_of(robot.app.page, BARRED_SPACE, robot.target(space(0, 2)).box)


def test_a_refused_space_says_why(robot):
    match = terragon(robot, *NEARLY_TWO, "roll 3", "place red 1,-1", refills=False)
    before = played(match)
    for name, why in [((0, 0), "No refills"), ((0, 1), "a tile there"), ((2, -2), "red by red")]:
        drag(robot, Colour.RED, space(*name))
        assert why in robot.words
    robot.tap_at((TABLE_AREA.x + 2, TABLE_AREA.y + 2))
    assert "must touch another" in robot.words
    assert played(match) == before


def test_a_player_in_danger_is_told_how_many_to_capture(robot):
    terragon(robot, *NEARLY_OUT, "roll 6")
    assert "Mia must capture 3 tiles" in robot.words
    robot.click(space(1, -1))
    assert "Mia must capture 1 tile " in robot.words


def test_a_standstill_is_announced_explained_and_followed_by_an_offer(robot):
    match = game_where(is_standstill, TerragonOptions(), decide=hungry_move)
    for left, is_warned in [(4, False), (3, True)]:
        near = max(n for n, s in enumerate(match.states) if s.turns_to_standstill == left)
        robot.app.services.play(match.branch(near))
        robot.settle()
        assert (f"{left} turns left" in robot.words) is is_warned
    missing = match.state.highest_count + 1 - len(robot.match.state.tiles)
    assert f"add {missing} tile" in robot.words
    robot.app.services.play(match)
    robot.settle()
    assert "Nobody can run out now, so the bigger hand wins." in robot.words
    middle = STORY.centerx
    tiles = [x for c in COLOURS for x, _ in places_of(robot.app.page, tile_art(c), STORY)]
    assert (sum(x < middle for x in tiles), sum(x > middle for x in tiles)) == match.state.points
    robot.tap("rematch")
    assert robot.match.setup.options.refills is False


@pytest.mark.parametrize("direction", DIRECTIONS[:3])
def test_a_straight_line_of_tiles_fits_and_clicks_land_true_to_the_edges(robot, direction):
    match = terragon(robot, TRIANGLE, "roll 1")
    line = {((900 + n * direction[0], n * direction[1]), COLOURS[1 + n % 8]) for n in range(27)}
    match.states[-1] = replace(match.state, tiles=frozenset(line))
    robot.app.services.play(match)
    robot.settle()
    page = robot.app.page
    for shown in (*match.state.table, *match.state.open_spaces):
        box = robot.target(("space", shown)).box
        assert TABLE_AREA.inflate(1, 1).contains(box)
        for corner in range(6):
            turn, reach = math.tau * corner / 6, 0.99 * box.height / 2
            point = (box.centerx + reach * math.sin(turn), box.centery + reach * math.cos(turn))
            assert [t.id for t in page.targets if t.contains and t.is_at(point)] == [
                ("space", shown)
            ]


def test_a_click_during_a_glide_lands_where_the_frame_showed_it(robot):
    match = terragon(robot, "start 0,0 1,0 2,0", "roll 6", "place red 3,0", "place orange 4,0")
    robot.click(("colour", Colour.YELLOW), space(5, 0), ("colour", Colour.PINK))
    at_rest = robot.target(space(-1, 0)).box.center
    robot.tap(space(6, 0))
    while robot.scene.motion.progress("glide") < 0.3:
        robot.frame()
    on_the_way = robot.target(space(-1, 0)).box
    assert on_the_way.center != at_rest
    edge = (on_the_way.right - 2, on_the_way.centery)
    robot.frame(robot.mouse(pygame.MOUSEBUTTONDOWN, edge))
    assert not robot.target(space(-1, 0)).is_at(edge)
    robot.frame(robot.mouse(pygame.MOUSEBUTTONUP, edge))
    assert played(match)[-1] == "place pink -1,0"


def test_a_hint_gives_the_space_and_then_the_colour(robot):
    terragon(robot, *NEARLY_TWO, "roll 1")
    robot.click("hint")
    assert "Try the lit space." in robot.words
    robot.click("hint")
    move = robot.scene.turns.hint.move
    assert f"Put {move.colour} there." in robot.words
    robot.press("enter")
    assert robot.match.events[-1] == move


def test_a_hint_takes_the_focus_to_its_space(robot):
    match = terragon(robot, TRIANGLE, "roll 3")
    robot.choose_by_keys(space(1, 1))
    robot.press("h", "h")
    move = robot.scene.turns.hint.move
    robot.press("enter")
    assert match.events[-1] == move


def brightness(window, robot, box):
    """Of the middle of a space, in grey."""
    grey = pygame.transform.grayscale(window.surface)
    return pygame.transform.average_color(grey, robot.app.page.area_of(box.scale_by(0.6)))[0]


def test_a_lit_space_is_darker_than_any_tile(robot, window):
    match = terragon(robot, *NEARLY_OUT, "roll 6")
    robot.click("hint")
    lit = robot.target(("space", robot.scene.turns.hint.move.space)).box
    tiles = [robot.target(("space", tile)).box for tile in match.state.table]
    assert brightness(window, robot, lit) < 0.75 * min(brightness(window, robot, t) for t in tiles)
