from game.rules.terragon import TerragonOptions
from tests.play.positions import TRIANGLE, open_game
from tools.drive.screens.games import sensible_move

UNEVEN = TerragonOptions(first=1, tiles=(8, 11), refills=False)


def test_a_head_start_is_dealt_counted_replayed_and_kept_for_the_rematch(robot):
    open_game(robot, UNEVEN, ())
    assert "Dad has a head start of 3 tiles." in robot.words
    assert "8 | Mia" in robot.words and "11 | Dad" in robot.words
    robot.play_on(sensible_move, robot.click)
    assert "Mia | {} | Dad | {} |".format(*robot.match.state.points) in robot.words
    robot.click("look back")
    robot.press("home")
    assert "Mia starts" in robot.words
    robot.click("back", "rematch")
    assert robot.match.state.points == (8, 11)


def test_an_even_game_speaks_of_no_head_start(robot):
    open_game(robot, TerragonOptions(first=1, tiles=(9, 9)), ())
    assert "head start" not in robot.words


def test_the_rules_say_that_the_head_start_is_ours(robot):
    open_game(robot, UNEVEN, (TRIANGLE,))
    robot.click("menu", "rules")
    robot.press(*["pagedown"] * 5)
    assert "8 to 11 tiles" in robot.words and "our own idea" in robot.words
