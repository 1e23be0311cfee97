"""What is said of the focus, of what happens, and of the position."""

import pytest

from game.engine.setup import SumHelp
from game.games import GAMES
from game.rules.snake import SnakeOptions
from game.rules.tables import TABLES
from tests.games import pig
from tests.play.positions import COMPUTER, TRIANGLE, open_game, played, terragon, territory

HELD = ("roll 6 2 3 5", "claim a1", "roll 1 2 3 4", "claim b1", "roll 1 3 5 5", "claim e5")
RING = (TRIANGLE, "roll 3", "place red 1,-1", "place pink 0,-1", "place red -1,0", "roll 2")


def said_of(robot, id):
    return robot.app.page.words(robot.target(id).description)


def test_a_square_has_its_number_place_and_owner(robot):
    territory(robot, *HELD, "roll 6 2 3 5")
    assert [said_of(robot, ("square", square)) for square in (0, 1, 2, 24)] == [
        "Mia’s 8, on a1",
        "Dad’s 3, on b1",
        "12, on c1",
        "Mia’s stray 4, on e5",
    ]


@pytest.mark.parametrize(
    ("help", "said"),
    [(SumHelp.SHOW_TOTAL, "8, on a1, lit, worth 10"), (SumHelp.WORK_IT_OUT, "8, on a1")],
)
def test_a_square_gives_away_no_more_than_the_screen(robot, help, said):
    territory(robot, "roll 6 2 3 5", help=help)
    robot.press("6", "2")
    assert said_of(robot, ("square", 0)) == said
    assert said_of(robot, ("die", 1)) == "Die 2 shows 2, in the sum"
    assert said_of(robot, ("die", 2)) == "Die 3 shows 3"


def test_snake_names_its_colours_and_warns_of_a_stray(robot, press):
    moves = ("roll 6 2 3", "claim a1", "roll 1 1 1", "block b1", "roll 1 3 6")
    open_game(robot, SnakeOptions(), moves)
    assert "4, on e5, lit, stray" in press("1", "3")
    assert "1 green and 1 blue. Row 1: green 8, blue 3, 12, 15, 11." in press("w")


def test_a_space_has_its_neighbours_and_what_it_would_capture(robot):
    terragon(robot, *RING, "place green 2,0")
    assert said_of(robot, ("space", (-1, 1))) == (
        "row 11, space 9, for teal, captures clear, next to 2 clear and red"
    )
    assert said_of(robot, ("space", (3, 0))) == "row 10, space 13, for teal, next to green"
    assert said_of(robot, ("space", (0, 0))) == "row 10, space 10, clear tile with 1 open side"
    assert said_of(robot, ("colour", "teal")) == "teal, 3 tiles, chosen"


def test_the_table_is_read_a_run_of_tiles_at_a_time(robot, press):
    terragon(robot, *RING, "place green 2,-1")
    press("tab")
    assert press("w") == (
        "It is Dad’s turn. The roll is 2. Place 1 more tile. "
        "Mia has 9 tiles: red, 3 orange, 3 yellow and 2 pink. "
        "Dad has 11 tiles: 2 green, 3 teal, 3 blue and 3 purple. "
        "From row 9, space 10: pink, red, green. From row 10, space 9: red, clear, clear. "
        "From row 11, space 10: clear."
    )


def test_the_board_can_be_explored_before_the_roll(robot, press):
    match = territory(robot, *HELD)
    press("tab")
    assert press("left", "left") == "Mia’s stray 4, on e5. 7, on d5."
    assert press(*["up"] * 4, "left", "left").endswith("12, on c1. Dad’s 3, on b1.")
    assert press("enter") == "Roll."
    assert played(match) == [*HELD]


def test_a_player_who_is_not_listening_has_no_stops_on_the_board_before_the_roll(robot):
    territory(robot, *HELD)
    assert not [target for target in robot.app.page.targets if "a1" in str(target.label)]


def test_the_computers_turn_a_pass_undo_and_redo_are_said(robot, press):
    match = territory(robot, "roll 6 2 3 5", rival=COMPUTER)
    heard = press("p")
    *_, roll, claim = played(match)
    one, two, three, four = roll.split()[1:]
    assert heard.startswith("Mia passed.")
    assert f"rolled {one}, {two}, {three} and {four}. Computer picked {claim[-2:]}." in heard
    assert "The score rose from 0 to" in heard
    assert press("u").startswith("Taken back. Mia rolled 6, 2, 3 and 5.")
    assert press("r").startswith("Played again.")


def test_routine_advice_is_said_once_and_again_when_asked_for(robot, press):
    open_game(robot, SnakeOptions(), ["roll 6 2 3"])
    advice = "Keep the greens joined"
    assert advice in press("6", "2")
    assert advice not in press("backspace", "3")
    assert advice in press("f3")


def test_switches_choices_and_levels_say_how_they_stand(robot, press):
    robot.click("settings")
    robot.choose_by_keys("numerals")
    assert press("enter").startswith("Numerals on the dice, off")
    assert said_of(robot, ("speed", robot.scene.settings.speed)) == "Speed: Normal, chosen"
    robot.choose_by_keys(("music", -1))
    assert f"level {robot.scene.settings.music - 1} of" in press("enter")


def test_a_field_says_what_is_typed_and_what_it_holds(robot, press):
    robot.click("player", "new player")
    press("tab", "shift+tab", "m", "i")
    assert press("a").startswith("a. ")
    assert robot.app.page.words(robot.app.page.lines[-1]).endswith(", mia")


def test_a_journey_stop_says_its_stars_or_its_lock(robot):
    robot.click("journey", ("table", next(iter(TABLES))))
    stops = [str(t.description) for t in robot.app.page.targets if "Stop" in str(t.label)]
    assert stops[0].endswith(", 0 stars")
    assert stops[1].endswith(", locked")


@pytest.mark.parametrize(
    ("way_in", "said"),
    [
        (("practice", ("table", "classic")), "Sum 1 of 10. What is"),
        (("rush", ("table", "classic"), "rolls"), "You have 0 points. Roll 1 of 10. Row 1:"),
        (("rush", ("table", "classic"), "clock"), "seconds left. Row 1:"),
        (("puzzles", ("table", "classic"), ("next", "territory")), "The roll is"),
        (("tutorials", "territory"), "Row 5:"),
    ],
)
def test_w_says_the_position_wherever_there_is_play(robot, press, way_in, said):
    robot.open(*way_in)
    assert said in press("w")


def test_a_new_game_is_heard_with_no_work_of_its_own(launch, monkeypatch):
    monkeypatch.setitem(GAMES, "pig", pig.PIG)
    robot = launch()
    robot.ears.has_screen_reader = True
    open_game(robot, pig.PigOptions(first=1), ["roll 5"])
    robot.press("w")
    robot.click("hold")
    heard = robot.ears.take()
    assert "It is Mia’s turn. The roll is 5. Scores: Mia has 0, Dad has 0. Pot: 5." in heard
    assert "Mia held." in heard


def test_real_dice_are_said_back_as_they_are_entered(robot, press):
    territory(robot, real_dice=True)
    press("6")
    assert press("6") == "6, 6."
    assert said_of(robot, ("slot", 0)) != said_of(robot, ("slot", 1))
    assert press("2", "3", "space").count("Mia rolled 6, 6, 2 and 3.") == 1
