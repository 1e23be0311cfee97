"""The check for faint text finds what is planted for it."""

import pytest

from game.art.shapes import block
from game.engine.computer import Level
from game.scene.base import Scene
from game.ui.colours import BLACK, PAPER, SOFT, WHITE
from game.ui.geometry import Box
from tests.every_screen.text_checks import faint_text

LINE = Box(400, 500, 480, 50)


def on_the_grass(page):
    page.text("Planted words", LINE, 30, SOFT)


def on_its_own_colour(page):
    page.fill(LINE, PAPER)
    page.text("Planted words", LINE, 30, PAPER)


def partly_on_a_picture(page):
    """On average it lies on black."""
    page.fill(LINE, BLACK)
    page.drawing(block(*LINE.centred(width=24), WHITE), LINE)
    page.text("Planted words", LINE, 30, PAPER)


def with_a_rim(page):
    page.outlined_text("Planted words", LINE, 30, PAPER)


@pytest.mark.parametrize(
    ("plant", "faults"),
    [(on_the_grass, 1), (on_its_own_colour, 1), (partly_on_a_picture, 1), (with_a_rim, 0)],
)
def test_text_is_judged_against_the_pixels_behind_it(robot, plant, faults):
    class Planted(Scene):
        stands_in = Level.FROG
        draw = staticmethod(plant)

    robot.app.stack.push(Planted(robot.app.services))
    robot.settle()
    assert len(list(faint_text(robot.app.page))) == faults
