"""Plays the Journey's stops through real events, as a capable child would."""

from collections.abc import Hashable

from game.engine.computer import Level
from game.engine.setup import SumHelp
from game.engine.tasks import finish
from game.games.terragon.rock_lesson import RockLesson
from game.journey.challenge import ChallengeAttempt
from game.journey.map import MapScene
from game.journey.plan import STOPS
from game.journey.progress import JourneyProgress
from game.journey.stars import TRAVELLER
from game.play.ordinary_game import OrdinaryGame
from game.play.tutorial.lesson import Lesson
from game.puzzles.solving import PuzzleAttempt
from game.rules.claiming import Claim
from game.rules.core import Event, Expects
from game.solo.duel.rules import STEPS
from game.solo.duel.screen import DuelScene
from tools.drive.robot import Robot
from tools.drive.screens.duel import pull, wait_for_crown, warm_up


def open_journey(robot: Robot, table: str | None = None) -> None:
    robot.click("journey")
    if table:
        robot.click(("table", table))


def skip_to(robot: Robot, stop_id: str) -> None:
    """Before the Journey is opened: all the stops before one are done, and all has been shown."""
    journey = JourneyProgress(robot.app.services.store)
    for number, stop in enumerate(STOPS[: [stop.id for stop in STOPS].index(stop_id)]):
        journey.finish(stop, (3, 3, 2, 3, 1)[number % 5])
    for game in robot.app.services.games:
        journey.see(f"lesson/{game}")
    journey.take_new_stars()


def quickly(robot: Robot, *ids: Hashable) -> None:
    """Taps with a single frame between them, and then a wait for whatever follows."""
    for id in ids:
        if not robot.app.page.find(id):
            robot.settle()
        robot.tap(id)
    robot.settle()


def play_turns(robot: Robot, level: Level = Level.CHICK) -> None:
    """Until the puzzle, the challenge, the duel or the game gives way to another screen."""
    if isinstance(robot.scene, DuelScene):
        _win_duel(robot, robot.scene)
    if isinstance(robot.activity, PuzzleAttempt):
        for move in robot.activity.puzzle.moves:
            _make(robot, move)
    while isinstance(robot.activity, OrdinaryGame | ChallengeAttempt):
        match = robot.match
        if match.state.expects is Expects.ROLL:
            quickly(robot, "roll")
        else:
            _make(robot, _good_move(robot, level))


def _win_duel(robot: Robot, scene: DuelScene) -> None:
    if scene.is_warming_up:
        warm_up(robot)
    while scene.duel.lead(TRAVELLER) < STEPS:
        pull(robot, TRAVELLER)
    wait_for_crown(robot)


def _make(robot: Robot, move: Event) -> None:
    """With "Quick" help a square is taken with no sum built."""
    steps, seat = robot.steps_for(move), robot.match.seat_to_play
    if isinstance(move, Claim) and seat and seat.sum_help is SumHelp.QUICK:
        steps = steps[steps.index(("square", move.square)) :]
    quickly(robot, *steps)


def _good_move(robot: Robot, level: Level) -> Event:
    state, rng = robot.match.state, robot.match.thinking_random()
    if isinstance(robot.activity, ChallengeAttempt):
        return finish(robot.activity.trial.goal.guide(state, rng))
    return finish(
        robot.app.services.game_of(robot.match).kit.computer.choose(state, level, rng)
    ).move


def enter(robot: Robot, stop_id: str | None = None) -> None:
    """Open a stop, or else the gold one, past any tutorial, sheet and lesson about rocks."""
    assert isinstance(robot.scene, MapScene)
    assert robot.scene.gold
    robot.click(stop_id or robot.scene.gold.id)
    if isinstance(robot.activity, Lesson):
        robot.click("skip")
    if robot.app.page.find("go"):
        robot.click("go")
    if isinstance(robot.activity, RockLesson):
        robot.click("skip")
