"""A grown-up keeps the work safe from a browser, and gets back in without the PIN."""

import time
from collections.abc import Iterator
from dataclasses import replace

from game.people.forgotten_pin import WAIT
from tools.drive.robot import Robot


def storage_that_may_go(robot: Robot) -> Iterator[str]:
    services = robot.app.services
    vars(services.platform.storage)["is_lasting"] = False  # as in a browser
    robot.click("grown-ups")
    yield "grown-ups-nothing-to-back-up"
    services.store.players.add("Mia")
    robot.click("install")
    yield "installing"
    robot.click("done")
    yield "grown-ups-backup-due"
    vars(services.platform.outbox)["may_be_barred"] = True  # as in a sandboxed frame
    robot.click("backup")
    robot.pass_gate()
    yield "backup-in-a-frame"
    robot.click("ok", "back")
    yield "menu-backup-due"


def a_forgotten_pin(robot: Robot) -> Iterator[str]:
    store = robot.app.services.store
    store.settings = replace(store.settings, pin="2468")
    robot.click("grown-ups", "computer", "forgotten", "wait")
    yield "forgotten-pin-waiting"
    store.settings = replace(store.settings, pin_forgotten=int(time.time()) - WAIT)
    robot.click("ok", "forgotten")
    yield "forgotten-pin-sum"
    robot.pass_gate()
    yield "forgotten-pin-off"
