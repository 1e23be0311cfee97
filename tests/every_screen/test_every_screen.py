"""What must hold on every screen, checked along the tours that make the pictures."""

from collections import Counter

import pytest

from game.art.furniture import ROUND_BUTTON
from game.shell.common_controls import SMALL_MUTE, UNDER_MUTE
from game.shell.notices import STRIP
from game.ui.focus import next_focus
from game.ui.geometry import around
from tests.every_screen.text_checks import at_browser_sizes, misfits, text_faults
from tools.drive.screens.tours import TOURS


def out_of_arrows_reach(page):
    reached = [next_focus(page.targets, None, "tab")]
    for target in reached:
        for key in ("left", "right", "up", "down"):
            if (near := next_focus(page.targets, target, key)) not in reached:
                reached.append(near)
    return [target.id for target in page.targets if target.focusable and target not in reached]


def read_alike(page):
    """A player who cannot see has only the words to tell two targets apart."""
    heard = Counter(page.words(target.description) for target in page.targets if target.focusable)
    return [words for words, count in heard.items() if count > 1 or not words]


def under_notices(page):
    others = (target for target in page.targets if target.id != "notice")
    return [target.id for target in others if target.box.bottom > STRIP.top]


def under_reading_buttons(page, scene):
    others = (target for target in page.targets if target.id not in ("mute", "say again"))
    room = around(scene.speech_button, ROUND_BUTTON) if page.felt else SMALL_MUTE.union(UNDER_MUTE)
    return [target.id for target in others if page.mirroring.seen_box(room).overlaps(target.box)]


def slow_if_long(tour):
    is_long = tour.__name__ in ("lessons", "journey")
    return pytest.param(tour, marks=[pytest.mark.slow] if is_long else [])


@pytest.mark.parametrize("tour", [slow_if_long(tour) for tour in TOURS])
def test_text_is_readable_and_everything_is_within_reach(robot, tour):
    faults = []
    for name in tour(robot):
        page = robot.app.page
        faults += [f"{name}: {fault}" for fault in text_faults(page)]
        faults += [f"{name}: no arrow reaches {target}" for target in out_of_arrows_reach(page)]
        faults += [f"{name}: a notice would hide {thing}" for thing in under_notices(page)]
        faults += [f"{name}: {words!r} names no one thing" for words in read_alike(page)]
        crowded = under_reading_buttons(page, robot.scene)
        faults += [f"{name}: no room beside {thing}" for thing in crowded]
        assert page.target_for_key("m"), f"{name} cannot be muted"
        assert page.lines, f"{name} has nothing to read aloud"
        for page in at_browser_sizes(robot):
            faults += [f"{name}, {page.size}: {one.text!r} {fault}" for one, fault in misfits(page)]
    assert not faults, "\n".join(faults)
