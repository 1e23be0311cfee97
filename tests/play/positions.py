"""Opening a game on the screen at a position that a test describes."""

from itertools import product

from game.engine.computer import Level
from game.engine.match import Match
from game.engine.setup import Seat, Setup, SumHelp
from game.rules.core import FACES
from game.rules.grid import PUBLISHED_BOARDS, parse_square
from game.rules.sums import reachable
from game.rules.terragon import TerragonOptions
from game.rules.territory import TerritoryOptions
from game.ui.colours import GOLD
from game.ui.geometry import Box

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


def turns_taking(names, dice=4):
    """On the first published board, each with a roll that makes it. A dash is a pass."""
    events = []
    for name in names.split():
        number = 6 if name == "-" else PUBLISHED_BOARDS[0][parse_square(name)]
        roll = next(faces for faces in product(FACES, repeat=dice) if number in reachable(faces))
        events += [f"roll {' '.join(map(str, roll))}", "pass" if name == "-" else f"claim {name}"]
    return events


def is_gold(robot, id):
    """Whether the next thing to do is painted anywhere along the left edge of a target."""
    x, y = robot.pixel_of((robot.target(id).box.x, robot.target(id).box.centery))
    edge = Box(x - 3, y, 10, 1)
    strokes = robot.app.page.strokes
    return any(paint == GOLD and edge.overlaps(Box(*area)) for area, paint, _ in strokes)


def played(match):
    return [str(event) for event in match.events]
