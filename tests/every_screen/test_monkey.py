"""A monkey is let loose on the screens of the tours, in any language and with any aids."""

import os
from itertools import count, islice
from random import Random

import pygame
import pytest

from game.language.languages import LANGUAGES
from tests.access.looking import change
from tests.every_screen.monkey import Monkey
from tests.every_screen.text_checks import painted
from tools.drive.screens.tours import TOURS

SEED = os.environ.get("MONKEY_SEED")  # with one, it starts from every screen, and stays longer
AIDS = ("larger_text", "high_contrast", "read_aloud", "one_switch", "reduced_motion")


@pytest.fixture
def visit(launch, window, tmp_path, monkeypatch):
    """Goes to a tour's nth screen, or else to its end, on a new computer."""
    monkeypatch.setattr(window, "set_fullscreen", lambda _: None)
    # A land that is painted ahead in strips differs by a shade at their seams, and is not stale.
    monkeypatch.setattr("game.platform.desktop.packing.STRIP_PIXELS", 10**9)
    folders = (tmp_path / str(number) for number in count())

    def go(tour, number):
        monkeypatch.setenv("ROLL_AND_CLAIM_HOME", str(next(folders)))
        window.resize((640, 360))
        robot = launch()
        with monkeypatch.context() as patch:
            patch.setattr(window, "paint", lambda strokes, drop: None)
            return robot, list(islice(tour(robot), number))

    return go


def let_loose(robot, launch, rng, gestures):
    services = robot.app.services
    language = rng.choice(["ar", "ar", "en", *LANGUAGES])
    change(robot, language=language, scan_seconds=1, **{aid: rng.random() < 0.3 for aid in AIDS})
    monkey = Monkey(robot, rng)
    monkey.play(gestures)
    surface = services.window.surface
    whole = painted(surface.size, robot.app.page.strokes)
    is_fresh = pygame.image.tobytes(surface, "RGB") == pygame.image.tobytes(whole, "RGB")
    assert is_fresh or robot.app.page.drop, "a pixel is stale"
    services.store.close()
    players, again = services.store.players, launch().app.services.store
    assert again.players.roster == players.roster
    for id in (*players.roster.facts, *[None] * (not again.settings.shared)):
        assert again.players.progress(id) == players.progress(id)
    assert not list(again.folder.glob("*.damaged"))
    return monkey.events


@pytest.mark.slow
@pytest.mark.parametrize("tour", TOURS)
def test_no_input_raises_an_error_leaves_a_stale_pixel_or_spoils_a_save(visit, launch, tour):
    faults, events, screens = [], 0, 0
    for number in count(1) if SEED else [Random(tour.__name__).randint(1, 10)]:
        robot, names = visit(tour, number)
        if SEED and len(names) < number:
            break
        screens += 1
        try:
            events += let_loose(robot, launch, Random(f"{SEED} {names[-1]}"), 300 if SEED else 40)
        except Exception as error:
            error.add_note(f"The monkey began at {names[-1]}, and ended at: {robot.words}")
            faults.append(error)
    print(f"{tour.__name__}: {events} events, from {screens} screens")
    if faults:
        raise ExceptionGroup("The monkey found faults", faults)


def test_an_error_that_the_game_would_recover_from_is_a_fault(robot, monkeypatch):
    monkeypatch.setattr("game.scene.base.Scene.hurry", lambda scene: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        Monkey(robot, Random(1)).play(10)
