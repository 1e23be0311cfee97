"""Every screen in high contrast and with larger text. Slow, so pytest runs it only by name."""

import pytest

from game.language.languages import TRANSLATED
from tests.access.looking import HIGH_CONTRAST, change, type_sizes
from tests.every_screen.text_checks import faint_text, text_faults
from tools.drive.screens.tours import TOURS

LEAST_GROWTH = 1.05  # of a screen's average type size


@pytest.mark.parametrize("tour", TOURS)
@pytest.mark.parametrize("settings", ["high_contrast", "larger_text", "high_contrast larger_text"])
def test_all_text_fits_and_stands_out(robot, tour, settings):
    wanted, faults = dict.fromkeys(settings.split(), True), []
    change(robot, **wanted)
    for name in tour(robot):
        change(robot, **wanted)  # a tour may erase everything
        page = robot.app.page
        faults += [f"{name}: {fault}" for fault in text_faults(page)]
        if "high_contrast" in wanted:
            faults += [f"{name}: {fault}" for fault in faint_text(page, HIGH_CONTRAST)]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("tour", TOURS)
def test_larger_text_is_larger_on_every_screen(robot, tour):
    growth = {}
    for name in tour(robot):
        was_on, sizes = robot.scene.settings.larger_text, []
        for is_on in (False, True, was_on):
            change(robot, larger_text=is_on)
            sizes.append(sum(type_sizes(robot.app.page)))
        growth[name] = sizes[1] / sizes[0]
    assert {name: times for name, times in growth.items() if times < LEAST_GROWTH} == {}


@pytest.mark.parametrize("tour", TOURS)
def test_larger_text_adds_no_fault_in_any_language(robot, tour):
    """One walk serves them all, as the language is changed on each screen."""
    faults = []
    for name in tour(robot):
        before = robot.scene.settings
        for language in TRANSLATED:
            found = []
            for is_on in (False, True):
                change(robot, language=language.code, larger_text=is_on)
                assert robot.app.page.catalogue == language
                found.append(set(text_faults(robot.app.page)))
            faults += [f"{name}, {language.code}: {fault}" for fault in found[1] - found[0]]
        change(robot, language=before.language, larger_text=before.larger_text)
    assert not faults, "\n".join(faults)
