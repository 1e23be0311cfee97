"""A walk through the puzzles: choosing, a wrong try, hints, stars and printing."""

from collections.abc import Iterator
from typing import Any

from game.play.puzzle import Puzzle
from game.play.scene import PlayScene
from game.puzzles.filters import books_of
from game.puzzles.solving import PuzzleAttempt
from game.rules.core import Event
from game.rules.tables import TABLES
from tools.drive.robot import Robot


def open_puzzle(
    robot: Robot, game: str, tier: int, idea: str, table: str = "classic"
) -> Puzzle[Any]:
    puzzle = books_of(robot.app.services)[game].nearest(TABLES[table], tier, idea)[0]
    robot.app.stack.push(PlayScene(PuzzleAttempt(robot.app.services, puzzle)))
    robot.settle()
    return puzzle


def make(robot: Robot, *moves: Event) -> None:
    for move in moves:
        robot.click(*robot.steps_for(move))


def wrong_claim(puzzle: Puzzle[Any]) -> Event:
    moves: tuple[Event, ...] = puzzle.rolled.legal_moves()
    return next(move for move in moves if move != puzzle.moves[0])


def puzzles(robot: Robot) -> Iterator[str]:
    robot.open("puzzles", ("table", "classic"))
    yield "puzzles"
    puzzle = open_puzzle(robot, "territory", 1, "joining")
    yield "puzzle-score"
    make(robot, wrong_claim(puzzle))
    yield "puzzle-score-short"
    robot.click("note")
    make(robot, *puzzle.moves)
    yield "puzzle-two-stars"
    robot.click("go on")
    puzzle = open_puzzle(robot, "territory", 6, "blocking", "first-sums")
    robot.click("hint")
    yield "puzzle-nudge"
    make(robot, wrong_claim(puzzle))
    yield "puzzle-best-short"
    robot.click("note", "hint")
    yield "puzzle-shown"
    robot.click("menu")
    yield "puzzle-paused"
    robot.click("back")
    puzzle = open_puzzle(robot, "terragon", 1, "surviving")
    yield "puzzle-survive"
    make(robot, *puzzle.moves)
    yield "puzzle-three-stars"
    robot.click("go on")
    open_puzzle(robot, "terragon", 6, "double")
    robot.click("hint", "hint")
    yield "puzzle-capture-hint"
    robot.click("menu", "back", ("all", "terragon"))
    yield "puzzles-terragon"
    robot.click("back", ("all", "territory"), ("table", "next"))
    yield "puzzles-territory"
    robot.click("back", "daily")
    assert isinstance(robot.activity, PuzzleAttempt)
    make(robot, *robot.activity.puzzle.moves)
    robot.click("go on")
    yield "puzzles-daily-solved"
    robot.click("back", "grown-ups", "print", "puzzles")
    yield "puzzles-print"
