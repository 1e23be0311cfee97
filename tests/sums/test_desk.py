"""The dice in the tray, as they are drawn."""

from game.art.dice import TILTS, die_art
from game.engine.setup import Seat, SumHelp
from game.platform.strokes import Drawing
from game.rules.tables import TABLES
from game.rules.territory import COINS, TerritoryOptions
from tests.play.positions import DAD, open_game, territory


def dice_on(robot, id):
    """The faces of the dice that lie at rest on a target."""
    page, box = robot.app.page, robot.target(id).box
    faces = {die_art(face, tilt): face for face in range(1, 7) for tilt in (0, *TILTS)}
    return [
        faces[source.shapes]
        for (x, y, width, height), source, _ in page.strokes
        if isinstance(source, Drawing) and source.shapes in faces
        if box.collidepoint(page.to_stage((x + width / 2, y + height / 2)))
    ]


def test_a_picked_die_travels_into_the_sum_and_back_at_a_second_tap(robot):
    territory(robot, "roll 5 3 6 2")
    robot.tap(("die", 2))
    robot.frame(elapsed=0.12)
    assert dice_on(robot, ("die", 2)) == dice_on(robot, ("term", 0)) == []
    robot.settle()
    assert (dice_on(robot, ("die", 2)), dice_on(robot, ("term", 0))) == ([], [6])
    robot.click(("die", 2))
    assert dice_on(robot, ("die", 2)) == [6] and not robot.app.page.find(("term", 0))


def test_delete_puts_every_die_back(robot):
    territory(robot, "roll 5 3 6 2")
    robot.click(("die", 0), ("die", 3))
    robot.press("delete")
    assert [dice_on(robot, ("die", place)) for place in range(4)] == [[5], [3], [6], [2]]


def pick_a_sum_with_no_square(robot):
    table, mia = TABLES["first-sums"], Seat("Mia", sum_help=SumHelp.WORK_IT_OUT)
    options = TerritoryOptions(first=1, board=tuple(table.numbers()), sums=(table.sums,))
    open_game(robot, options, ["roll 6 6 1 2"], (mia, DAD))
    robot.click(("die", 0), ("die", 1))


def test_a_miss_at_a_sum_with_no_square_opens_the_pad_for_the_next_try(robot):
    pick_a_sum_with_no_square(robot)
    robot.click(("square", 0))
    assert "Try again." in robot.words
    robot.click(("digit", 1), ("digit", 2), "enter")
    assert "No free square shows 12. Try another sum." in robot.words


def test_a_child_who_counts_out_a_sum_with_no_square_is_shown_the_way_back(robot):
    pick_a_sum_with_no_square(robot)
    robot.click("show me")
    while robot.scene.area.desk.wants_a_tap:
        assert "No free square" not in robot.words
        robot.click("count")
    assert "change your sum" in robot.words and "No free square shows 12." in robot.words
    robot.follow_hand()
    assert dice_on(robot, ("die", 0)) == dice_on(robot, ("die", 1)) == [6]


def test_the_hand_points_at_a_wrong_die_and_not_at_the_place_that_it_left(robot):
    pick_a_sum_with_no_square(robot)
    robot.wait_until(lambda: robot.app.page.pointed)
    assert robot.target(("term", 1)).box.collidepoint(robot.app.hand.tip)


def test_a_sum_that_is_counted_out_and_on_no_square_says_so_and_leads_back(robot):
    pick_a_sum_with_no_square(robot)
    robot.click(*[("square", 0)] * 3)
    assert "So 6 + 6 = 12. No free square shows 12." in robot.words
    assert [target.id for target in robot.app.page.targets if target.primary] == ["show me"]
    robot.press("enter")
    assert dice_on(robot, ("die", 0)) == dice_on(robot, ("die", 1)) == [6]


def test_a_nudge_leads_to_the_joined_square_and_leaves_its_gain_in_sight(robot):
    options = TerritoryOptions(first=1, board=(7,) * 16, scoring=COINS)
    events = ["roll 5 2 1 1", "claim a1", "roll 1 1 1 1", "pass", "roll 5 2 1 1"]
    open_game(robot, options, events, (Seat("Mia"), DAD))
    robot.click(("die", 0), ("die", 1))
    [tap] = robot.scene.area.taps_to_nudge(options.claim(15))
    assert tap in (("square", 1), ("square", 4))
    assert robot.target(tap).is_ringed  # or the hand's own ring would cover the gain
