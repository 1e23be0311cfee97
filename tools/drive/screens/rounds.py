"""A match of rounds: the crowns at each table, the end of a round, and the end of it all."""

from collections.abc import Iterator
from dataclasses import replace

from game.engine.computer import Level
from game.engine.match import Match
from game.engine.rounds import Rounds
from game.engine.setup import Seat
from game.games.terragon.kit import is_standstill
from game.play.standings import note_match
from game.rules.core import Event, Options, Player, State
from game.rules.terragon import TerragonOptions
from game.rules.territory import TerritoryOptions
from tools.drive.robot import Robot
from tools.drive.screens.games import PEOPLE, game_where, hungry_move


def _greedy_move(match: Match) -> Event:
    """Far quicker than the computer's."""
    state = match.state
    moves = reversed(state.legal_moves())  # so that a pass wins a tie
    return max(moves, key=lambda move: state.apply(move).points[state.mover - 1])


def round_won_by(
    winner: Player, options: Options, seats: tuple[Seat, ...], *earlier: Player | None
) -> Match:
    def is_wanted(state: State) -> bool:
        return state.outcome is not None and state.outcome.winner == winner

    return after_rounds(game_where(is_wanted, options, seats, _greedy_move), *earlier)


def after_rounds(match: Match, *winners: Player | None) -> Match:
    match.rounds = Rounds(match.seed - len(winners), match.setup.options, winners)
    return match


def rounds(robot: Robot) -> Iterator[str]:
    def show(match: Match) -> None:
        note_match(robot.app.services, match)
        robot.app.services.play(match)
        robot.settle()

    players = robot.app.services.store.players
    pair = players.add("Mia").seat, players.add("Sam").seat
    show(round_won_by(1, TerritoryOptions(), pair, 1))
    yield "rounds-match-won"
    second = round_won_by(1, TerritoryOptions(), pair, 2)
    show(second)
    yield "rounds-round-won"
    robot.click("handicap")
    yield "rounds-territory"

    long_names = tuple(replace(seat, name=f"{seat.name} Ångström-Müller") for seat in PEOPLE)
    show(after_rounds(game_where(is_standstill, TerragonOptions(), long_names, hungry_move)))
    yield "rounds-standstill"
    robot.click("rematch")
    yield "rounds-terragon"

    four, seats = TerritoryOptions().with_players(4), (*pair, *long_names)
    last = round_won_by(3, four, seats, 2, 2)
    show(after_rounds(last.branch(len(last.steps) // 4 * 2), 2, 2))
    yield "rounds-four"
    show(last)
    yield "rounds-four-match-won"
    show(round_won_by(1, four.with_players(3), seats[:3], None, 3))
    yield "rounds-shared"

    against_frog = round_won_by(1, TerritoryOptions(), (pair[0], Seat(level=Level.FROG)))
    against_frog.rounds = None
    robot.app.services.note_ending(against_frog)
    show(against_frog)
    yield "rounds-rival-results"
    robot.click("rematch")
    yield "rounds-rival"
