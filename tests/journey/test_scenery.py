import pytest

from game import journey
from game.journey.progress import JourneyProgress
from tests.every_screen.text_checks import painted


@pytest.mark.parametrize("size", [(1280, 720), (1024, 768)])
def test_a_land_is_whole_in_its_first_frame(robot, window, size):
    window.resize(size)
    services = robot.app.services
    JourneyProgress(services.store).see("table")
    services.stack.push(journey.map_scene(services))
    robot.frame()
    first = painted(size, robot.app.page.strokes)
    corners = [(x, y) for x in (0, size[0] - 1) for y in (0, size[1] - 1)]
    at_once = [first.get_at(corner) for corner in corners]
    robot.settle()
    settled = painted(size, robot.app.page.strokes)
    assert at_once == [settled.get_at(corner) for corner in corners]
    assert painted(size, []).get_at((0, 0)) not in at_once
