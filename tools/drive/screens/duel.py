"""The tour of Dice Duel, and how a robot plays one."""

from collections.abc import Hashable, Iterator
from itertools import combinations
from unittest.mock import patch

from game.engine.computer import Level
from game.players.looks import Look
from game.rules.core import Player
from game.rules.sums import SumKind
from game.solo.duel.rules import DICE, Duel
from game.solo.duel.screen import DuelScene
from game.solo.duel.tray import die_id
from tools.drive.robot import Robot


def duel_of(robot: Robot) -> Duel:
    assert isinstance(robot.scene, DuelScene)
    return robot.scene.duel


def right_dice(duel: Duel, player: Player) -> list[Hashable]:
    places = duel.deal(player).still_to_pick(duel.side(player).picks)
    return [die_id(player, place) for place in places]


def wait_for_dice(robot: Robot, *players: Player) -> None:
    robot.wait_until(lambda: all(map(duel_of(robot).may_pick, players)))


def pull(robot: Robot, *players: Player) -> None:
    wait_for_dice(robot, *players)
    for player in players:
        for id in right_dice(duel_of(robot), player):
            robot.tap(id)


def slip(robot: Robot, player: Player) -> None:
    """With as few dice as will do it."""
    wait_for_dice(robot, player)
    duel = duel_of(robot)
    picks = duel.side(player).picks
    free = [place for place in range(DICE) if place not in picks]
    tries = (more for count in (1, 2) for more in combinations(free, count))
    for place in next(more for more in tries if not duel.deal(player).leads_on((*picks, *more))):
        robot.tap(die_id(player, place))


def warm_up(robot: Robot) -> None:
    scene = robot.scene
    assert isinstance(scene, DuelScene)
    pull(robot, *scene.lineup.people)
    robot.wait_until(lambda: not scene.is_warming_up)


def wait_for_crown(robot: Robot) -> None:
    robot.wait_until(lambda: not isinstance(robot.scene, DuelScene))
    robot.settle()


def duel(robot: Robot) -> Iterator[str]:
    with patch("game.solo.duel.screen.new_seed", lambda: 9):
        yield from _duel(robot)


def _duel(robot: Robot) -> Iterator[str]:
    store = robot.app.services.store
    store.player = store.players.add("Mia", Look("orange", "party"))
    store.players.add("Maximilian", Look("blue", "bow"), sums=SumKind.TIMES)
    robot.open("duel", ("table", "up-to-12"))
    yield "duel-start"
    robot.click("together")
    wait_for_dice(robot, 1, 2)
    robot.wait(0.5)
    yield "duel-warm-up"
    warm_up(robot)
    robot.wait(1.5)
    yield "duel-count-in"
    wait_for_dice(robot, 1, 2)
    robot.tap(right_dice(duel_of(robot), 1)[0])
    pull(robot, 2)
    robot.wait(0.5)
    yield "duel"
    slip(robot, 1)
    pull(robot, 2)
    robot.app.services.pads.plug([0, 1])
    robot.wait(1.5)
    yield "duel-frozen"
    robot.click("menu")
    yield "duel-paused"
    robot.click("resume")
    for player in (1, 2, 2, 2):
        pull(robot, player)
    wait_for_crown(robot)
    yield "duel-over"
    robot.click("back", "friend", "guest", "rival", ("rival", Level.DRAGON), "turns")
    yield "duel-start-guest"
    robot.click("solo")
    wait_for_dice(robot, 1)
    yield "duel-turns"
    while not duel_of(robot).is_over:
        slip(robot, 1)
        robot.wait_until(lambda: duel_of(robot).is_over or duel_of(robot).may_pick(1))
    wait_for_crown(robot)
    yield "duel-lost"
