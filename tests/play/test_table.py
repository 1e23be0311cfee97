"""What every table has: a land, one colour for each player, a banner and few buttons."""

import math
from itertools import combinations, pairwise, product

import pygame
import pytest

from game.art.lands.scenery import SCENERY
from game.engine.computer import RIVALS, Level
from game.engine.setup import Seat
from game.platform.desktop import images
from game.play.rules_pages import RulesScene
from game.players.looks import COLOURS, Look
from game.rules.territory import TerritoryOptions
from game.ui.colours import GOLD, PAPER
from game.ui.seat_colours import seat_colours
from tests.access.looking import change
from tests.every_screen.text_checks import BROWSER_SIZES, LEAST_CONTRAST, contrast, painted
from tests.play.positions import TRIANGLE, open_game, played, terragon, territory
from tools.drive.screens.puzzles import make, open_puzzle, wrong_claim
from tools.drive.traveller import enter, open_journey, skip_to

ROLL = "roll 6 2 3 5"


def seen_at(robot, point):
    page = robot.app.page
    return "#" + bytes(painted(page.size, page.strokes).get_at(robot.pixel_of(point))[:3]).hex()


def banner_colour(robot):
    return seen_at(robot, (640, 15))


def banner_words(robot):
    page = robot.app.page
    return [
        label.text
        for label in page.labels
        for (x, y, width, height), _, _ in label.strokes[:1]
        if page.to_stage((x, y + height / 2))[1] < 74 and x < page.size[0] / 2 < x + width
    ]


# Colours


def test_any_two_seats_differ_in_hue_and_in_grey():
    for wishes in (*product([None, *COLOURS], repeat=2), *product([None, *COLOURS], repeat=3)):
        for seats in (seat_colours(*wishes), seat_colours(*wishes, wishes[0])):
            assert seats.of(1).name == wishes[0] or not wishes[0]
            for one, other in combinations(seats, 2):
                assert one.name != other.name, wishes
                assert contrast(one.land, other.land) > (2 if len(seats) == 2 else 1.4), wishes


def test_every_seat_can_be_written_on():
    for wish, others in product(COLOURS, range(4)):
        for seat in seat_colours(wish, *[None] * others):
            inks = (seat.land_ink, seat.plate_ink, PAPER, GOLD)
            ratios = map(contrast, inks, (seat.land, seat.plate, seat.tray, seat.well))
            assert min(ratios) >= LEAST_CONTRAST, seat


@pytest.mark.parametrize(
    ("first", "second", "granted"),
    [
        (None, "orange", ("blue", "orange")),
        ("pink", "teal", ("pink", "teal")),
        ("orange", "orange", ("orange", "blue")),
        ("red", "orange", ("red", "green")),
    ],
)
def test_a_players_die_squares_tray_and_banner_have_one_colour(robot, first, second, granted):
    players = robot.app.services.store.players
    seats = tuple(
        players.add(name, Look(colour)).seat if colour else Seat(name)
        for name, colour in (("Mia", first), ("Zoë", second))
    )
    open_game(robot, TerritoryOptions(first=1), (ROLL, "claim c2", ROLL, "claim b3"), seats)
    robot.settle()
    for player, name in enumerate(granted, start=1):
        colours, page = robot.app.page.seats.of(player), robot.app.page
        assert colours.name == name
        assert banner_colour(robot) == colours.plate
        assert colours.tray in (source for _, source, _ in page.strokes)
        assert robot.scene.area.character(player).who.colour == COLOURS[name].fill
        robot.click("roll")
        square = robot.target(("square", {1: 7, 2: 11}[player])).box
        seen = pygame.Color(seen_at(robot, (square.right - 14, square.centery)))
        assert math.dist(seen, pygame.Color(colours.land)) < 50
        if player == 1:
            robot.click("pass", "end")


def test_setup_shows_the_colours_that_the_table_will_have(robot):
    zoe = robot.app.services.store.players.add("Zoë", Look("orange"))
    robot.set_up("territory", 2)
    robot.click(("face", 2), ("player", zoe.id))
    shown = robot.app.page.seats
    assert [seat.name for seat in shown] == ["blue", "orange"]
    robot.click("start")
    assert robot.app.page.seats == shown


# Lands


@pytest.mark.parametrize("rival", RIVALS)
@pytest.mark.parametrize("size", [(1280, 720), (600, 1400), (2400, 500)])
def test_a_rivals_land_fills_any_window_at_full_brightness(robot, window, rival, size):
    window.resize(size)
    territory(robot, ROLL, rival=Seat(level=rival))
    (area, _, _), scenery = robot.app.page.strokes[0], SCENERY[rival]
    land = painted(size, robot.app.page.strokes[:1])
    assert land.get_rect().clip(area) == land.get_rect()
    assert "#" + bytes(land.get_at((0, 0))[:3]).hex() == scenery.sky[0]
    assert scenery.ground[-1] in {
        "#" + bytes(land.get_at((x, size[1] - 1))[:3]).hex() for x in range(0, size[0], 50)
    }
    assert robot.scene.music.theme == rival


def test_people_get_a_new_land_for_each_game_and_keep_it_after_continue(launch):
    robot, lands = launch(), []
    for _ in range(12):
        robot.set_up("territory", 2)
        robot.click("start", "roll")
        lands.append(robot.app.services.land)
        robot.click("menu", "home")
    assert all(one is not other for one, other in pairwise(lands))
    robot = launch()
    robot.click("continue")
    assert robot.app.services.land is lands[-1]


def test_the_results_stand_in_the_games_land(robot):
    territory(robot, ROLL, "claim c2", ROLL, "pass", ROLL, "pass", ROLL)
    land = robot.app.services.land
    robot.click("pass", "end")
    assert robot.activity is None and robot.app.services.land is land


def test_whatever_is_played_at_a_stop_stands_in_its_land(robot):
    skip_to(robot, "peaks-2")
    open_journey(robot, "first-sums")
    robot.click("peaks-2")
    while not robot.activity:
        robot.click("go")
    assert robot.app.services.land is Level.OWL


@pytest.mark.parametrize(
    "way",
    [
        [("territory", 2), "start"],
        [("terragon", 1), "start"],
        [("territory", 2), "start", "menu", "home"],
        [("territory", 2), "start", "roll", "menu", "home", "continue"],
        ["journey"],
    ],
    ids=str,
)
def test_a_land_is_painted_during_the_screen_before(robot, window, monkeypatch, way):
    window.resize((1280, 720))
    robot.settle()
    robot.click(*way[:-1])
    rendered = []
    monkeypatch.setattr(images, "render_svg", noting(rendered, images.render_svg))
    robot.tap(way[-1])
    assert robot.app.services.land
    assert (1280, 720) not in rendered


def test_a_far_land_is_painted_while_the_map_is_looked_at(robot, window, monkeypatch):
    window.resize((1280, 720))
    open_journey(robot, "classic")
    robot.wait(0.5)
    rendered = []
    monkeypatch.setattr(images, "render_svg", noting(rendered, images.render_svg))
    robot.tap(("land", Level.DRAGON))
    assert robot.app.services.land is Level.DRAGON
    assert (1280, 720) not in rendered


def noting(sizes, render):
    return lambda shapes, view, size, *rest: sizes.append(size) or render(shapes, view, size, *rest)


# The top bar


def buttons(robot):
    """Dice, signs, tiles and squares come in families, whose ids are tuples."""
    ids = {t.id for t in robot.app.page.targets if t.focusable and isinstance(t.id, str)}
    return ids - {"answer"}  # a field to type in


TABLES = {
    "territory, to roll": lambda robot: territory(robot, ROLL, "claim c2"),
    "territory, with a sum": lambda robot: (
        territory(robot, ROLL, "claim c2", ROLL),
        robot.click(("die", 0), ("die", 1)),
    ),
    "terragon, to roll": lambda robot: terragon(robot, TRIANGLE),
    "terragon, to place": lambda robot: terragon(robot, TRIANGLE, "roll 3"),
    "snake": lambda robot: (robot.set_up("snake", 1), robot.click("start", "roll")),
    "puzzle": lambda robot: open_puzzle(robot, "territory", 6, "blocking", "first-sums"),
    "challenge": lambda robot: (
        skip_to(robot, "pond-9"),
        open_journey(robot, "first-sums"),
        enter(robot, "pond-9"),
    ),
    "practice": lambda robot: robot.open("practice", ("table", "classic")),
    "rush": lambda robot: robot.open("rush", ("table", "classic"), "rolls"),
}


@pytest.mark.parametrize("table", TABLES)
def test_there_are_five_buttons_at_most_and_one_more_for_speech(robot, table):
    TABLES[table](robot)
    robot.settle()
    quiet = buttons(robot)
    assert "menu" in quiet and len(quiet) <= 5
    if table == "practice":
        assert quiet == {"menu", "show me", "table"}  # the last is Sums
    else:
        assert quiet <= {"menu", "undo", "hint", "show me", "roll", "pass", "block"}  # Snake's Pass
    change(robot, read_aloud=True)
    assert buttons(robot) - quiet == {"say again"}


@pytest.mark.parametrize("table", ["territory, to roll", "terragon, to place", "puzzle"])
def test_the_rules_and_sound_are_in_the_pause_menu_and_keep_their_keys(robot, table):
    TABLES[table](robot)
    robot.click("menu", "mute", "rules")
    assert robot.scene.settings.muted and isinstance(robot.scene, RulesScene)
    robot.press("escape", "escape", "m")
    assert robot.activity and not robot.scene.settings.muted
    robot.press("f1")
    assert isinstance(robot.scene, RulesScene)


@pytest.mark.parametrize("size", BROWSER_SIZES)
def test_skip_is_whole_in_german_in_a_browsers_window(robot, window, size):
    window.resize(size)
    change(robot, language="de")
    robot.open("tutorials", "territory")
    [skip] = (label for label in robot.app.page.labels if label.text == "Überspringen")
    assert not skip.is_cut and skip.pixels >= 16


def test_redo_works_from_the_pause_menu_and_by_its_key(robot):
    match = territory(robot, ROLL, "claim c2")
    for redo in (lambda: robot.click("menu", "redo"), lambda: robot.press("r")):
        robot.click("undo")
        assert played(match) == [ROLL]
        redo()
        assert played(match) == [ROLL, "claim c2"] and robot.activity


def test_the_banner_waits_for_a_moment_to_end(robot):
    territory(robot, ROLL)
    robot.settle()
    mias, dads = robot.app.page.seats
    *dice, square = robot.steps_for(TerritoryOptions().parse_event("claim c2"))
    robot.click(*dice)
    robot.tap(square)
    assert robot.scene.area.moments.player == 1
    while robot.scene.motion.busy:
        assert (banner_words(robot), banner_colour(robot)) == (["Mia"], mias.plate)
        robot.frame(elapsed=0.1)
    assert (banner_words(robot), banner_colour(robot)) == (["Dad, roll the dice"], dads.plate)


def test_a_puzzles_banner_stays_the_childs_after_a_wrong_try(robot):
    puzzle = open_puzzle(robot, "territory", 6, "blocking", "first-sums")
    make(robot, wrong_claim(puzzle))
    assert "Not this way" in robot.words and robot.match.state.turn == 2
    assert banner_colour(robot) == robot.app.page.seats.of(1).plate


@pytest.mark.parametrize("interruption", [("escape", "escape"), ("f1", "escape")])
@pytest.mark.parametrize("table", ["territory, with a sum", "terragon, to place"])
def test_a_hint_comes_though_the_game_is_left_while_it_thinks(robot, table, interruption):
    TABLES[table](robot)
    robot.tap("hint")
    assert "Let me think" in robot.words
    robot.press(*interruption)
    assert robot.scene.turns.hint and "Let me think" not in robot.words
