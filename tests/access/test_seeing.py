"""High contrast and larger text. check_tours.py puts every screen through the same checks."""

from itertools import combinations, product
from statistics import median

from game.saves.data_folder import DAMAGED
from game.ui.colours import INK, PAPER
from game.ui.low_vision.contrast import ink, is_dark, surface
from game.ui.seat_colours import seat_colours
from tests.access.looking import HIGH_CONTRAST, change, type_sizes
from tests.every_screen.text_checks import contrast, faint_text, text_faults
from tests.play.positions import territory


def test_any_colour_carries_text_at_seven_to_one():
    for levels in product(range(0, 256, 51), repeat=3):
        colour = "#" + bytes(levels).hex()
        assert contrast(surface(colour), ink(PAPER if is_dark(colour) else INK)) >= 7, colour


def test_the_seats_still_differ_in_grey():
    for one, other in combinations((surface(seat.land) for seat in seat_colours(*[None] * 4)), 2):
        assert contrast(one, other) > 1.1


def test_a_game_is_faint_in_places_until_high_contrast_is_turned_on_from_its_pause_menu(robot):
    territory(robot, "roll 6 2 3 5", "claim c2", "roll 6 2 3 5", "claim b3", "roll 1 2 3 4")
    assert list(faint_text(robot.app.page, HIGH_CONTRAST))
    robot.click("menu", "settings", "access", "high_contrast", "done", "done", "resume")
    assert not list(faint_text(robot.app.page, HIGH_CONTRAST))


def test_larger_text_is_larger_and_goes_away_again(robot):
    territory(robot, "roll 6 2 3 5")
    usual = robot.app.page
    change(robot, larger_text=True)
    page = robot.app.page
    assert median(type_sizes(page)) >= 1.15 * median(type_sizes(usual))
    assert not list(text_faults(page))
    change(robot, larger_text=False)
    assert robot.app.page.strokes == usual.strokes


def test_a_large_notice_hides_nothing_and_clicks_still_land(robot):
    change(robot, larger_text=True)
    robot.app.services.store.notices.append(DAMAGED.filled(file="territory-20260517-093000.json"))
    robot.frame()
    page, notice = robot.app.page, robot.target("notice")
    assert type_sizes(page)[-1] >= 25
    assert not [t.id for t in page.targets if t is not notice and t.box.overlaps(notice.box)]
    assert not list(text_faults(page))
    robot.click("settings")
    assert "Reduced motion" in robot.words


def test_each_player_has_their_own(robot):
    store = robot.app.services.store
    store.player = store.players.add("Mia")
    change(robot, high_contrast=True, larger_text=True, one_switch=True)
    store.player = None
    assert not (store.settings.high_contrast or store.settings.larger_text)
    assert not store.settings.one_switch
