import pytest


@pytest.fixture
def press(robot):
    """Presses a key with a screen reader running, waits for quiet, and gives what was said."""
    robot.ears.has_screen_reader = True

    def press(*keys):
        robot.ears.take()
        robot.press(*keys)
        return robot.ears.take()

    return press
