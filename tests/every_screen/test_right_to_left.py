"""In Arabic the screens are mirrored, while boards, dice and sums keep their order."""

from dataclasses import replace

import pygame
import pytest

from game.art.dice import TILTS, die_art
from game.art.pictograms import HAND
from game.engine.computer import Level
from game.games import GAMES
from game.games.terragon.views.tiles import tile_art, worried_art
from game.journey.map import MapScene
from game.play.review.results import ResultsScene
from game.rules.terragon import Colour
from game.ui.colours import INK
from game.ui.geometry import STAGE
from game.ui.icons import icon
from tests.games.terragon.test_play import NEARLY_TWO
from tests.play.positions import TRIANGLE, played, terragon, territory
from tools.drive.robot import way_to
from tools.drive.screens.games import sensible_move

ROLL = "roll 6 2 3 5"


def speak(robot, language):
    store = robot.app.services.store
    store.settings = replace(store.settings, language=language)
    robot.frame(pygame.Event(pygame.WINDOWEXPOSED))  # so that the screen is drawn again


@pytest.fixture
def arabic(robot):
    speak(robot, "ar")
    return robot


def x_of(robot, id):
    return robot.target(id).box.centerx


def places(robot, kind=None):
    """The middles of the targets whose ids begin with `kind`, or of all that have a place."""
    return {
        target.id: target.box.center
        for target in robot.app.page.targets
        if target.focusable and (kind is None or target.id[0] == kind)
    }


def on_stage(page, area):
    x, y, width, height = area
    return page.to_stage((x + width / 2, y + height / 2))


def sprites(page, art):
    drawn = ((area, getattr(source, "drawing", source)) for area, source, _ in page.strokes)
    return [on_stage(page, area) for area, source in drawn if art in getattr(source, "shapes", "")]


def texts(page, text):
    return [on_stage(page, label.strokes[0][0]) for label in page.labels if label.text == text]


def near(point, slack=2):
    return pytest.approx(point, abs=slack)


def finish_a_game(robot):
    territory(robot, ROLL, "claim c2", *("roll 1 1 1 1", "pass") * 3)
    robot.settle()


def hold(robot, start, end):
    robot.frame(robot.mouse(pygame.MOUSEBUTTONDOWN, start))
    robot.frame(robot.mouse(pygame.MOUSEMOTION, end))


def let_go(robot, point):
    robot.frame(robot.mouse(pygame.MOUSEBUTTONUP, point))
    robot.settle()


@pytest.mark.parametrize(
    "way_in", [(), ("settings",), way_to("rules"), (("territory", 1),)], ids=str
)
def test_menus_are_mirrored(robot, way_in):
    robot.click(*way_in)
    english = places(robot)
    speak(robot, "ar")
    assert places(robot) == {id: near((STAGE.width - x, y)) for id, (x, y) in english.items()}


def test_text_starts_at_the_right(arabic):
    arabic.open("rules")
    page = arabic.app.page
    first = next(each for each in GAMES["territory"].kit.rules_pages if not each.is_only_for)
    shown = [page.words(text) for text in first.paragraphs]
    lines = [area for label in page.labels if label.text in shown for area, _, _ in label.strokes]
    assert len({x + width for x, _, width, _ in lines}) == 1 < len({x for x, *_ in lines})


def test_the_back_arrow_turns_round(robot):
    robot.open("past games")
    assert sprites(robot.app.page, icon("previous", INK))
    speak(robot, "ar")
    assert sprites(robot.app.page, 'scale(-1 1)"><path d="M24-54')


def test_the_journey_runs_from_the_right(robot):
    robot.app.stack.push(MapScene(robot.app.services))
    robot.settle()
    english = {each.id: each.box.center for each in robot.app.page.targets if each.focusable}
    speak(robot, "ar")
    for id in ("farm-1", "farm-match", ("land", Level.CHICK), ("land", Level.DRAGON)):
        assert x_of(robot, id) == pytest.approx(STAGE.width - english[id][0])


PRACTICE = (*way_to("practice"), ("table", "classic"))
KEPT = {
    "board": (lambda robot: territory(robot, ROLL), "square"),
    "dice": (lambda robot: territory(robot, ROLL), "die"),
    "real dice": (lambda robot: territory(robot, real_dice=True), "face"),
    "table": (lambda robot: terragon(robot, *NEARLY_TWO, "roll 2"), "space"),
    "practice": (lambda robot: robot.click(*PRACTICE), "square"),
    "answer pad": (lambda robot: robot.click(*PRACTICE, "answer"), "digit"),
    "gate": (lambda robot: robot.click("grown-ups", "players"), "digit"),
    "code": (lambda robot: robot.click(("territory", 1), "more", "code"), "digit"),
    "editor": (lambda robot: robot.click(("territory", 1), "more", "own"), "number"),
}


@pytest.mark.parametrize("part", KEPT)
def test_boards_dice_and_pads_move_only_as_a_whole(robot, part):
    show, kind = KEPT[part]
    show(robot)
    english = places(robot, kind)
    speak(robot, "ar")
    first, *_ = english
    moved = x_of(robot, first) - english[first][0]
    assert len(english) > 3
    assert places(robot, kind) == {id: near((x + moved, y)) for id, (x, y) in english.items()}


def test_a_number_is_drawn_where_its_square_is_tapped(arabic):
    territory(arabic, ROLL)
    for square, number in enumerate(arabic.match.state.options.board):
        assert near(arabic.target(("square", square)).box.center, 6) in texts(
            arabic.app.page, str(number)
        )


def test_a_sum_reads_from_left_to_right(arabic):
    territory(arabic, ROLL)
    arabic.click(("die", 0), ("die", 1))
    [(equals, _)] = texts(arabic.app.page, "=")
    first, sign, second = (x_of(arabic, id) for id in (("term", 0), ("sign", 0), ("term", 1)))
    assert first < sign < second < equals


def test_a_picture_of_a_position_keeps_its_order(arabic):
    finish_a_game(arabic)
    arabic.settle()
    for screen in ((), ("look back",)):
        arabic.click(*screen)
        assert texts(arabic.app.page, "14")[0][0] < texts(arabic.app.page, "17")[0][0]


def test_arrows_go_the_way_they_point_and_tab_the_way_of_reading(arabic):
    arabic.press("tab")
    arabic.scene.focus.id = "more games"
    arabic.press("left")
    assert x_of(arabic, arabic.scene.focus.id) < x_of(arabic, "more games")
    arabic.press("right", "tab")
    assert x_of(arabic, arabic.scene.focus.id) < x_of(arabic, "more games")
    territory(arabic, ROLL)
    arabic.scene.focus.id = ("square", 7)
    arabic.press("left")
    assert arabic.scene.focus.id == ("square", 6)


def test_a_die_follows_the_pointer_into_the_sum(arabic):
    territory(arabic, ROLL)
    goal = arabic.app.page.landing
    hold(arabic, arabic.target(("die", 3)).box.center, goal)
    assert near(goal) in sprites(arabic.app.page, die_art(5, TILTS[3]))
    let_go(arabic, goal)
    assert arabic.target(("term", 0)).box.center == near(goal)


def test_a_tile_follows_the_pointer_to_the_table(arabic):
    match = terragon(arabic, TRIANGLE, "roll 2")
    x, y = arabic.target(("space", (1, 1))).box.center
    goal = (x + 12, y)
    hold(arabic, arabic.target(("colour", Colour.PINK)).box.center, goal)
    assert near(goal) in sprites(arabic.app.page, tile_art(Colour.PINK))
    let_go(arabic, goal)
    assert played(match)[-1] == "place pink 1,1"


def flight(robot, find):
    """Where something is seen, frame by frame, until all is still."""
    seen = []
    while robot.scene.motion.busy:
        seen += find(robot.app.page)[-1:]
        robot.frame(elapsed=0.02)
    return seen


def test_points_fly_from_the_square_to_the_card(arabic):
    territory(arabic, ROLL)
    arabic.click(("die", 0), ("die", 1))
    square = arabic.target(("square", 0)).box.center
    arabic.tap(("square", 0))
    first, *_, last = flight(arabic, lambda page: texts(page, "+10"))
    assert first == near(square, 12)
    assert near(last, 40) in texts(arabic.app.page, "10")


def test_a_captured_tile_flies_from_the_table_to_the_hand(arabic):
    match = terragon(arabic, *NEARLY_TWO, "roll 2")
    move = next(move for move in match.state.legal_moves() if match.state.captures(move.space))
    taken = match.state.captures(move.space)[-1]
    colour, start = match.state.table[taken], arabic.target(("space", taken)).box.center
    arabic.click(("colour", move.colour))
    arabic.tap(("space", move.space))
    seen = flight(arabic, lambda page: sprites(page, worried_art(colour)))
    assert seen[0] == near(start)
    assert arabic.target(("colour", colour)).box.collidepoint(seen[-1])


def test_the_replay_runs_leftwards_by_pointer_and_by_keys(arabic):
    finish_a_game(arabic)
    arabic.click("look back")
    graph = arabic.target("graph").box
    arabic.tap_at((graph.right - 2, graph.centery))
    assert not arabic.app.page.find("previous")
    arabic.press(*["left"] * 4)
    assert not arabic.app.page.find("last")
    assert arabic.app.page.find("previous")


def test_the_hand_keeps_off_the_words_beside_a_button(arabic):
    arabic.click("tutorials", "terragon")
    while arabic.app.page.pointed.id != "note":
        arabic.follow_hand()
    [(hand, _)] = sprites(arabic.app.page, HAND)
    assert hand < x_of(arabic, "note")


def hasty_move(match):
    """With no captures, a game of Terragon is soon over."""
    state = match.state
    if not state.dice:
        return sensible_move(match)
    return min(state.legal_moves(), key=lambda move: len(state.captures(move.space)))


@pytest.mark.parametrize("way", ["click", "choose_by_keys"])
@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game(arabic, game, way, monkeypatch):
    monkeypatch.setattr("game.engine.match.new_seed", lambda: 5)
    choose = getattr(arabic, way)
    if game == "terragon":
        choose((game, 2), "start")
        arabic.play_on(hasty_move, choose)
    else:
        choose(*way_to((game, 1)), ("table", "first-sums"), "start")
        arabic.play_on(sensible_move, choose)
    assert isinstance(arabic.scene, ResultsScene)
    assert arabic.target("look back").is_mirrored
