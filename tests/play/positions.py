"""Opening a game on the screen at a position that a test describes."""

from game.engine.computer import Level
from game.engine.match import Match
from game.engine.setup import Seat, Setup, SumHelp
from game.rules.terragon import TerragonOptions
from game.rules.territory import TerritoryOptions

MIA, DAD, COMPUTER = Seat("Mia"), Seat("Dad"), Seat(level=Level.NORMAL)
TRIANGLE = "start 0,0 1,0 0,1"


def open_game(robot, options, events, seats=(MIA, DAD), real_dice=False):
    match = Match(Setup(options, seats, real_dice), seed=1)
    for event in events:
        match.play(options.parse_event(event))
    robot.app.services.play(match)
    robot.frame()
    robot.frame(elapsed=1)
    return match


def territory(robot, *events, help=SumHelp.SHOW_TOTAL, rival=DAD, real_dice=False):
    seats = (Seat("Mia", sum_help=help), rival)
    return open_game(robot, TerritoryOptions(first=1), events, seats, real_dice)


def terragon(robot, *events, refills=True, rival=DAD, real_dice=False):
    options = TerragonOptions(first=1, refills=refills)
    return open_game(robot, options, events, (MIA, rival), real_dice)


def played(match):
    return [str(event) for event in match.events]
