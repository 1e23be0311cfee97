"""The benchmark's walk must still find its way through the screens."""

from random import Random

import pygame
import pytest

from tools.bench.features import commands, inputs
from tools.bench.features.visit import Visitor


@pytest.mark.slow
def test_every_command_has_a_row_in_the_walk(launch, data_folder, monkeypatch):
    folder = data_folder.parent  # so that the game opens the family's data
    inputs.write_small(folder, Random(1))
    robot, timed = launch(), set()
    monkeypatch.setattr(robot.app.services.platform.viewer, "open_in_viewer", lambda _: False)
    monkeypatch.setattr(robot.app.services.window, "inputs", robot.app.services.window.inputs)
    for what, name in filter(None, Visitor(robot.app, is_large=False).walk()):
        if what == "drop":
            pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(folder / name)))
        elif what == "stop":
            timed.add(name)
    assert "Forename" in robot.words or robot.app.page.find(("name", 0))
    assert set(commands.words_by_row(folder)) - timed == {"Start", "A typed board"}
