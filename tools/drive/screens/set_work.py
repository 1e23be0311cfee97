"""A tour of setting work for a class, and of a child doing their task."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta
from unittest.mock import patch

from game.engine.setup import SumHelp
from game.players.assignments import Assignment
from game.players.profile import Profile
from game.players.progress import Progress
from game.rules.sums import SumKind
from game.saves.people.players import Players
from tools.drive.robot import Robot
from tools.drive.screens.players import FIRST_NAMES
from tools.drive.screens.solo import finish_practice

CLASS = (*FIRST_NAMES.split(), "Mia", "Yusuf", "Wilhelmina Montgomery-Wolfeschlegel")


def a_class_at_work(players: Players) -> list[Profile]:
    children, kinds = players.add_all(CLASS, "Owls"), list(SumKind)
    players.put_in_set((each.id for each in children[::5]), "Support")
    players.put_in_set((each.id for each in children[::3]), "Tuesday club")
    for number, child in enumerate(children[:-3]):
        sums, sum_help = kinds[number % len(kinds)], list(SumHelp)[number % 3]
        players.change(child.id, sums=sums, sum_help=sum_help)
        task = Assignment("tour", sums, 20, date.today() + timedelta(4 if number % 5 else -1))
        players.assign({child.id: task})
        done = (20, 7, 0, 20)[number % 4]
        players.add_progress(child.id, Progress(counts={task.count_key: {"tour": done}}))
    return children


def setting_work(robot: Robot) -> Iterator[str]:
    store = robot.app.services.store
    amara, ben, chloe, *_ = a_class_at_work(store.players)
    store.settings = replace(store.settings, shared=True)
    robot.click("grown-ups", "players")
    robot.pass_gate()
    robot.click(("tick", ben.id), ("tick", chloe.id))
    yield "grid"
    for sheet in ("sums", "help", "task"):
        robot.click(sheet)
        yield f"grid-{sheet}"
        robot.click("cancel")
    robot.click("in group")
    yield "grid-group"
    robot.click("done", "in sets")
    yield "grid-sets"
    robot.click("done", ("group", "next"), ("group", "next"), "every")
    yield "grid-of-a-set"
    robot.click(("player", amara.id))
    yield "one-player-at-work"
    robot.click("done", "back", "back", "player", ("player", ben.id))
    yield "menu-with-a-task"
    robot.click(("territory", 1), ("player", ben.id))
    yield "task-reminder"
    with patch("game.solo.practice.screen.new_seed", lambda: 3):
        robot.click("task")
        yield "task"
        finish_practice(robot)
        yield "task-under-way"
        robot.click("again")
        finish_practice(robot)
    yield "task-done"
