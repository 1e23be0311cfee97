"""The eight lands and their stops, in order.

A stop's `id` is in players' progress, so it is never renamed and never given to another stop.
"""

from typing import NamedTuple, TypeAlias

from game.engine.computer import Level
from game.language.messages import Text, msg

TERRITORY, TERRAGON, SNAKE, DUEL = "territory", "terragon", "snake", "dice duel"


class Riddle(NamedTuple):
    """A puzzle about one idea, from the land's own tier or the nearest."""

    id: str
    game: str
    idea: str


class Challenge(NamedTuple):
    """A short match with set dice, on the land's map or rocks: reach an `amount` of a goal."""

    id: str
    game: str
    goal: str
    amount: int
    turns: int
    after: int = 0  # rounds that have been played already


class Tug(NamedTuple):
    """A Dice Duel with the land's rival, which may be passed by."""

    id: str
    game: str = DUEL


class WholeGame(NamedTuple):
    """Against the land's rival or, in a team game, alone."""

    id: str
    game: str
    is_small: bool = False


Stop: TypeAlias = Riddle | Challenge | Tug | WholeGame


class Land(NamedTuple):
    rival: Level
    title: Text
    invitation: Text  # on the map
    dare: Text  # before the match
    stops: tuple[Stop, ...]  # the last is the match with the rival


LANDS = (
    Land(
        Level.CHICK,
        msg("Chick’s Farm"),
        msg("Cheep! Come and play!"),
        msg("My first big match! I have been practising."),
        (
            Riddle("farm-1", TERRITORY, "growing"),
            Challenge("farm-join", TERRITORY, "join", 3, turns=4),
            Riddle("farm-4", TERRITORY, "joining"),
            Tug("farm-duel"),
            Challenge("farm-line", TERRITORY, "line", 3, turns=5),
            WholeGame("farm-7", SNAKE, is_small=True),
            WholeGame("farm-match", TERRITORY, is_small=True),
        ),
    ),
    Land(
        Level.FROG,
        msg("Frog’s Pond"),
        msg("Hop over and play!"),
        msg("That is my rock. Can you hop past me?"),
        (
            Riddle("pond-1", TERRAGON, "ring"),
            Challenge("pond-rock", TERRAGON, "rock", 1, turns=2, after=1),
            Challenge("pond-shore", TERRITORY, "shore", 3, turns=4),
            Riddle("pond-5", TERRITORY, "strays"),
            Challenge("pond-round", TERRITORY, "round", 3, turns=5),
            Tug("pond-duel"),
            Challenge("pond-9", TERRAGON, "capture", 2, turns=2, after=1),
            WholeGame("pond-match", TERRAGON),
        ),
    ),
    Land(
        Level.RABBIT,
        msg("Rabbit’s Garden"),
        msg("Race you to the carrots!"),
        msg("I want every carrot. Try to stop me!"),
        (
            Challenge("garden-carrots", TERRITORY, "carrots", 2, turns=4),
            Tug("garden-duel"),
            Riddle("garden-3", TERRITORY, "blocking"),
            Challenge("garden-rock", TERRAGON, "rock", 2, turns=3, after=1),
            WholeGame("garden-5", SNAKE, is_small=True),
            Riddle("garden-7", TERRITORY, "strays"),
            Challenge("garden-patch", TERRITORY, "patch", 4, turns=5),
            WholeGame("garden-match", TERRITORY),
        ),
    ),
    Land(
        Level.CAT,
        msg("Cat’s Town"),
        msg("I saved you a seat."),
        msg("I know every street in this town. Do you?"),
        (
            Challenge("town-bridge", TERRITORY, "bridge", 3, turns=5),
            Riddle("town-2", TERRAGON, "double"),
            Challenge("town-sweep", TERRAGON, "sweep", 2, turns=2, after=1),
            Tug("town-duel"),
            Riddle("town-5", TERRITORY, "passing"),
            WholeGame("town-7", SNAKE, is_small=True),
            Challenge("town-8", TERRAGON, "capture", 3, turns=2, after=2),
            WholeGame("town-match", TERRAGON),
        ),
    ),
    Land(
        Level.FOX,
        msg("Fox’s Forest"),
        msg("Can you find my den?"),
        msg("You found my den! Now mind the trees."),
        (
            Challenge("forest-gap", TERRITORY, "gap", 3, turns=4),
            Riddle("forest-2", TERRAGON, "surviving"),
            Tug("forest-duel"),
            Challenge("forest-4", TERRAGON, "last", 2, turns=2, after=2),
            WholeGame("forest-6", SNAKE),
            Riddle("forest-7", TERRITORY, "rarity"),
            Challenge("forest-8", TERRITORY, "join", 6, turns=4, after=2),
            WholeGame("forest-match", TERRITORY),
        ),
    ),
    Land(
        Level.OCTOPUS,
        msg("Octopus’s Reef"),
        msg("Dive in and play!"),
        msg("I have eight arms, and a tile in each!"),
        (
            Challenge("reef-bank", TERRITORY, "bank", 4, turns=5),
            Riddle("reef-2", TERRAGON, "chain"),
            Challenge("reef-rock", TERRAGON, "rock", 3, turns=3, after=1),
            Riddle("reef-5", TERRITORY, "waiting"),
            Tug("reef-duel"),
            WholeGame("reef-7", SNAKE),
            Challenge("reef-9", TERRAGON, "last", 3, turns=3, after=2),
            WholeGame("reef-match", TERRAGON),
        ),
    ),
    Land(
        Level.OWL,
        msg("Owl’s Peaks"),
        msg("Whooo wants a game?"),
        msg("I have watched you climb. Show me what you know!"),
        (
            Challenge("peaks-pass", TERRITORY, "pass", 4, turns=6),
            Riddle("peaks-2", TERRITORY, "reaching"),
            Challenge("peaks-sweep", TERRAGON, "sweep", 3, turns=3, after=1),
            Tug("peaks-duel"),
            WholeGame("peaks-6", SNAKE),
            Riddle("peaks-7", TERRAGON, "surviving"),
            Challenge("peaks-line", TERRITORY, "line", 4, turns=5),
            WholeGame("peaks-match", TERRAGON),
        ),
    ),
    Land(
        Level.DRAGON,
        msg("Dragon’s Volcano"),
        msg("Climb up, brave one!"),
        msg("So you have come for my treasure. Roll!"),
        (
            Challenge("volcano-round", TERRITORY, "round", 4, turns=5),
            Tug("volcano-duel"),
            Challenge("volcano-3", TERRAGON, "last", 4, turns=4, after=1),
            WholeGame("volcano-5", SNAKE),
            Riddle("volcano-6", TERRITORY, "blocking"),
            Challenge("volcano-capture", TERRAGON, "capture", 5, turns=3, after=1),
            Challenge("volcano-hoard", TERRITORY, "hoard", 2, turns=5),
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
