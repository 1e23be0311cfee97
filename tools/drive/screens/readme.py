"""The README's pictures, and the games that they share with its animation."""

from collections.abc import Iterator

from game.engine.computer import Level
from game.engine.match import Match
from game.players.looks import Look
from game.rules.core import Event
from game.rules.terragon import Terragon, TerragonOptions
from game.rules.territory import Territory, TerritoryOptions
from tools.drive.robot import Robot
from tools.drive.screens.coach import coach
from tools.drive.screens.duel import duel
from tools.drive.screens.games import game_where
from tools.drive.screens.rivals import with_rivals
from tools.drive.traveller import open_journey, skip_to


def a_join() -> tuple[Match, Event]:
    """Mia has rolled, well into the game, and can join her squares to take the lead."""

    def joins(state: Territory) -> list[Event]:
        mine, theirs = state.points
        return [
            state.options.claim(square)
            for square in state.claimable
            if state.groups_joined(square) > 1 and 0 < mine < theirs < mine + state.gain(square)
        ]

    match = game_where(
        lambda state: state.turn == 1 and len(state.free) < 13 and joins(state),
        TerritoryOptions(),
        with_rivals(Level.RABBIT),
    )
    assert isinstance(match.state, Territory)
    return match, joins(match.state)[0]


def a_double_capture() -> tuple[Match, Event]:
    """Mia is in no danger, and her next tile can capture two."""

    def doubles(state: Terragon) -> list[Event]:
        if state.turn != 1 or state.to_place < 2 or state.captures_needed:
            return []
        return [move for move in state.legal_moves() if len(state.captures(move.space)) > 1]

    match = game_where(doubles, TerragonOptions(), with_rivals(Level.OCTOPUS))
    assert isinstance(match.state, Terragon)
    return match, doubles(match.state)[0]


def a_win() -> Match:
    return game_where(
        lambda state: state.outcome and state.outcome.winner == 1,
        TerritoryOptions(),
        with_rivals(Level.FOX),
    )


def readme(robot: Robot) -> Iterator[str]:
    services = robot.app.services
    services.store.player = services.store.players.add(
        "Mia", look=Look("orange"), table_key="classic"
    )
    skip_to(robot, "pond-5")
    robot.settle()
    yield "menu"
    open_journey(robot)
    yield "journey"
    for name, (match, move) in (("territory", a_join()), ("terragon", a_double_capture())):
        services.play(match)
        robot.settle()
        *preparing, last = robot.steps_for(move)
        robot.click(*preparing)
        robot.hover(last)
        yield name
    services.play(a_win())
    robot.settle()
    yield "ending"
    services.stack.go_home()
    robot.settle()
    yield next(name for name in duel(robot) if name == "duel")
    yield next(name for name in coach(robot) if name == "coach-adding")
