"""The eight lands and their stops, in order.

A stop's `id` is in players' progress, so it is never renamed and never given to another stop.
"""

from typing import NamedTuple, TypeAlias

from game.engine.computer import Level
from game.language.messages import Text, msg

TERRITORY, TERRAGON, SNAKE = "territory", "terragon", "snake"


class Riddle(NamedTuple):
    """A puzzle about one idea, from the land's own tier or the nearest."""

    id: str
    game: str
    idea: str


class Challenge(NamedTuple):
    """Reach an `amount` of one of the game's goals in a few turns, with dice that are set."""

    id: str
    game: str
    goal: str
    amount: int
    turns: int
    after: int = 0  # rounds that have been played already


class WholeGame(NamedTuple):
    """Against the land's rival or, in a team game, alone."""

    id: str
    game: str
    is_small: bool = False


Stop: TypeAlias = Riddle | Challenge | WholeGame


class Land(NamedTuple):
    rival: Level
    title: Text
    invitation: Text
    stops: tuple[Stop, ...]  # the last is the match with the rival


LANDS = (
    Land(
        Level.CHICK,
        msg("Chick’s Farm"),
        msg("Cheep! Come and play!"),
        (
            Riddle("farm-1", TERRITORY, "growing"),
            Riddle("farm-2", TERRITORY, "growing"),
            Challenge("farm-3", TERRITORY, "join", 3, turns=4),
            Riddle("farm-4", TERRITORY, "joining"),
            Riddle("farm-5", TERRITORY, "joining"),
            Challenge("farm-6", TERRITORY, "join", 4, turns=5),
            WholeGame("farm-7", SNAKE, is_small=True),
            Riddle("farm-8", TERRITORY, "joining"),
            WholeGame("farm-match", TERRITORY, is_small=True),
        ),
    ),
    Land(
        Level.FROG,
        msg("Frog’s Pond"),
        msg("Hop over and play!"),
        (
            Riddle("pond-1", TERRAGON, "ring"),
            Riddle("pond-2", TERRAGON, "ring"),
            Riddle("pond-3", TERRITORY, "joining"),
            Challenge("pond-4", TERRAGON, "capture", 1, turns=2, after=1),
            Riddle("pond-5", TERRITORY, "strays"),
            Riddle("pond-6", TERRITORY, "strays"),
            Challenge("pond-7", TERRITORY, "join", 5, turns=3, after=3),
            Riddle("pond-8", TERRAGON, "ring"),
            Challenge("pond-9", TERRAGON, "capture", 2, turns=2, after=1),
            WholeGame("pond-match", TERRAGON),
        ),
    ),
    Land(
        Level.RABBIT,
        msg("Rabbit’s Garden"),
        msg("Race you to the carrots!"),
        (
            Riddle("garden-1", TERRITORY, "growing"),
            Riddle("garden-2", TERRAGON, "ring"),
            Riddle("garden-3", TERRITORY, "blocking"),
            Riddle("garden-4", TERRITORY, "blocking"),
            WholeGame("garden-5", SNAKE, is_small=True),
            Challenge("garden-6", TERRAGON, "capture", 3, turns=3, after=1),
            Riddle("garden-7", TERRITORY, "strays"),
            Challenge("garden-8", TERRITORY, "join", 5, turns=5),
            Riddle("garden-9", TERRITORY, "blocking"),
            WholeGame("garden-match", TERRITORY, is_small=True),
        ),
    ),
    Land(
        Level.CAT,
        msg("Cat’s Town"),
        msg("I saved you a seat."),
        (
            Riddle("town-1", TERRAGON, "ring"),
            Riddle("town-2", TERRAGON, "double"),
            Riddle("town-3", TERRAGON, "double"),
            Challenge("town-4", TERRITORY, "join", 6, turns=3, after=4),
            Riddle("town-5", TERRITORY, "passing"),
            Riddle("town-6", TERRITORY, "passing"),
            WholeGame("town-7", SNAKE, is_small=True),
            Challenge("town-8", TERRAGON, "capture", 3, turns=2, after=2),
            Riddle("town-9", TERRAGON, "double"),
            WholeGame("town-match", TERRAGON),
        ),
    ),
    Land(
        Level.FOX,
        msg("Fox’s Forest"),
        msg("Can you find my den?"),
        (
            Riddle("forest-1", TERRITORY, "blocking"),
            Riddle("forest-2", TERRAGON, "surviving"),
            Riddle("forest-3", TERRAGON, "surviving"),
            Challenge("forest-4", TERRAGON, "last", 2, turns=2, after=2),
            Riddle("forest-5", TERRITORY, "passing"),
            WholeGame("forest-6", SNAKE),
            Riddle("forest-7", TERRITORY, "rarity"),
            Challenge("forest-8", TERRITORY, "join", 6, turns=4, after=2),
            Riddle("forest-9", TERRITORY, "joining"),
            WholeGame("forest-match", TERRITORY),
        ),
    ),
    Land(
        Level.OCTOPUS,
        msg("Octopus’s Reef"),
        msg("Dive in and play!"),
        (
            Riddle("reef-1", TERRAGON, "double"),
            Riddle("reef-2", TERRAGON, "chain"),
            Riddle("reef-3", TERRAGON, "chain"),
            Challenge("reef-4", TERRAGON, "capture", 4, turns=2, after=2),
            Riddle("reef-5", TERRITORY, "waiting"),
            Riddle("reef-6", TERRITORY, "blocking"),
            WholeGame("reef-7", SNAKE),
            Riddle("reef-8", TERRAGON, "surviving"),
            Challenge("reef-9", TERRAGON, "last", 3, turns=3, after=2),
            WholeGame("reef-match", TERRAGON),
        ),
    ),
    Land(
        Level.OWL,
        msg("Owl’s Peaks"),
        msg("Whooo wants a game?"),
        (
            Riddle("peaks-1", TERRITORY, "blocking"),
            Riddle("peaks-2", TERRITORY, "reaching"),
            Riddle("peaks-3", TERRITORY, "reaching"),
            Challenge("peaks-4", TERRITORY, "join", 7, turns=3, after=4),
            Riddle("peaks-5", TERRAGON, "chain"),
            WholeGame("peaks-6", SNAKE),
            Riddle("peaks-7", TERRAGON, "surviving"),
            Challenge("peaks-8", TERRAGON, "capture", 5, turns=3, after=1),
            Riddle("peaks-9", TERRITORY, "blocking"),
            WholeGame("peaks-match", TERRAGON),
        ),
    ),
    Land(
        Level.DRAGON,
        msg("Dragon’s Volcano"),
        msg("Climb up, brave one!"),
        (
            Riddle("volcano-1", TERRAGON, "double"),
            Riddle("volcano-2", TERRITORY, "reaching"),
            Challenge("volcano-3", TERRAGON, "last", 4, turns=4, after=1),
            Riddle("volcano-4", TERRAGON, "chain"),
            WholeGame("volcano-5", SNAKE),
            Riddle("volcano-6", TERRITORY, "blocking"),
            Challenge("volcano-7", TERRITORY, "join", 7, turns=4, after=3),
            Riddle("volcano-8", TERRAGON, "surviving"),
            Riddle("volcano-9", TERRITORY, "blocking"),
            WholeGame("volcano-match", TERRITORY),
        ),
    ),
)
STOPS = tuple(stop for land in LANDS for stop in land.stops)
_LAND_OF = {stop: land for land in LANDS for stop in land.stops}
PLAIN_IDEA = "growing"  # takes the place of an idea that a table's scoring lacks


def land_of(stop: Stop) -> Land:
    return _LAND_OF[stop]


def is_match(stop: Stop) -> bool:
    return stop == land_of(stop).stops[-1]
