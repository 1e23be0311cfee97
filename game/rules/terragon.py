"""Terragon Takeover: place as many tiles as you roll, capture more, and never run out."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, StrEnum
from functools import cached_property
from types import MappingProxyType
from typing import Self, TypeAlias

from game.language.messages import Message, msg
from game.rules.core import (
    FACES,
    Dice,
    Event,
    Expects,
    IllegalError,
    Options,
    Outcome,
    Reason,
    State,
    UnreadableError,
    described,
    leaders,
    one_of,
    other,
    quoted,
)
from game.rules.hexes import (
    MIDDLE,
    Space,
    border,
    neighbours,
    parse_space,
    space_name,
)
from game.rules.rocks import Rocks, read_rocks, room_for_three


class Colour(StrEnum):
    RED = "red"
    ORANGE = "orange"
    YELLOW = "yellow"
    PINK = "pink"
    GREEN = "green"
    TEAL = "teal"
    BLUE = "blue"
    PURPLE = "purple"
    CLEAR = "clear"


Hand: TypeAlias = tuple[Colour, ...]  # one entry a tile, in the order of COLOURS

COLOURS = tuple(Colour)
COLOUR_NAMES = {
    Colour.RED: msg("red"),
    Colour.ORANGE: msg("orange"),
    Colour.YELLOW: msg("yellow"),
    Colour.PINK: msg("pink"),
    Colour.GREEN: msg("green"),
    Colour.TEAL: msg("teal"),
    Colour.BLUE: msg("blue"),
    Colour.PURPLE: msg("purple"),
    Colour.CLEAR: msg("clear"),
}
TILES_PER_COLOUR = 3
TILE_COUNTS = range(8, 13)  # that a player may begin with
STANDSTILL_TURNS = 6
# No game lays more tiles: the highest count must rise every six turns, and the tiles are few.
MOST_PLACEMENTS = len(COLOURS) * TILES_PER_COLOUR * STANDSTILL_TURNS * max(FACES)


def hand_of(*tiles: Colour) -> Hand:
    return tuple(sorted(tiles, key=COLOURS.index))


OPENING_HANDS = (
    hand_of(*COLOURS[:4] * TILES_PER_COLOUR),
    hand_of(*COLOURS[4:8] * TILES_PER_COLOUR),
)


def _cut_down(hand: Hand, count: int) -> Hand:
    """One tile each of the first colours stays in the box."""
    boxed = range(0, (len(hand) - count) * TILES_PER_COLOUR, TILES_PER_COLOUR)
    return tuple(tile for place, tile in enumerate(hand) if place not in boxed)


@dataclass(frozen=True)
class Start(Event):
    answers = Expects.START
    spaces: tuple[Space, ...]

    def __str__(self) -> str:
        return " ".join(["start", *map(space_name, self.spaces)])


_SHAPES = (
    Start(((0, 0), (1, 0), (0, 1))),  # a triangle
    Start(((-1, 0), (0, 0), (0, 1))),  # a bend
    Start(((-1, 0), (0, 0), (1, 0))),  # a line
)


@dataclass(frozen=True)
class Place(Event):
    colour: Colour
    space: Space

    def __str__(self) -> str:
        return f"place {self.colour} {space_name(self.space)}"


class Refusal(Enum):
    """Why a tile may not be placed. Each value is the English text of a message."""

    NOT_IN_HAND = msg("Player {player} holds no {colour} tile.").text
    TAKEN = msg("There is already a tile on {space}.").text
    ROCK = msg("There is a rock on {space}.").text
    TOUCHES_NOTHING = msg("A tile must touch another, and {space} touches none.").text
    NO_REFILLS = msg('A capture emptied {space} in this turn, and "No refills" is on.').text
    SAME_COLOUR = msg("A tile on {space} would touch another {colour} tile.").text


@dataclass(frozen=True, kw_only=True)
class TerragonOptions(Options):
    game = "terragon"
    title = "Terragon Takeover"
    refills: bool = True
    tiles: tuple[int, ...] = (12, 12)  # fewer for the stronger player gives the other a head start
    rocks: Rocks = ()

    @property
    def hands(self) -> tuple[Hand, Hand]:
        one, two = map(_cut_down, OPENING_HANDS, self.tiles)
        return one, two

    @property
    def starts(self) -> tuple[Start, ...]:
        """Every opening that plays differently, with a triangle first if one fits."""
        return tuple(map(Start, room_for_three(self.rocks))) if self.rocks else _SHAPES

    @property
    def oldest_format(self) -> int:
        if self.rocks:
            return 3
        return 1 if self.to_json().keys() <= {"refills", "first"} else 2

    def opening(self) -> "Terragon":
        return Terragon(options=self, starter=self.first, turn=self.first, hands=self.hands)

    def to_json(self) -> dict[str, object]:
        own: dict[str, object] = {"refills": self.refills}
        if tuple(self.tiles) != TerragonOptions.tiles:
            own["tiles"] = list(self.tiles)
        if self.rocks:
            own["rocks"] = list(map(space_name, self.rocks))
        return own | super().to_json()

    def _with_option(self, name: str, value: object) -> Self:
        if name == "tiles":
            complaint = msg("A player begins with 8 to 12 tiles, not {value}.")
            counts = self._for_each_seat(name, value)
            return replace(self, tiles=tuple(one_of(n, TILE_COUNTS, complaint) for n in counts))
        if name == "rocks":
            return replace(self, rocks=read_rocks(value))
        if name != "refills":
            return super()._with_option(name, value)
        if not isinstance(value, bool):
            raise UnreadableError(
                msg(
                    'The option "refills" must be true or false, not {value}.',
                    value=described(value),
                )
            )
        return replace(self, refills=value)

    def _parse_move(self, verb: str, words: Sequence[str]) -> Event | None:
        match verb, words:
            case "start", [_, _, _]:
                return Start(tuple(map(parse_space, words)))
            case "start", _:
                raise UnreadableError(msg("A start names three spaces, such as 0,0 1,0 0,1."))
            case "place", [colour, space]:
                if colour not in COLOURS:
                    raise UnreadableError(
                        msg("No tile has the colour {name}.", name=quoted(colour))
                    )
                return Place(Colour(colour), parse_space(space, drift=MOST_PLACEMENTS))
        return None


@dataclass(frozen=True, kw_only=True)
class Terragon(State):
    options: TerragonOptions
    tiles: frozenset[tuple[Space, Colour]] = frozenset()
    hands: tuple[Hand, Hand] = OPENING_HANDS
    to_place: int = 0
    emptied: frozenset[Space] = frozenset()  # by captures in this turn
    highest_count: int = TILES_PER_COLOUR
    quiet_turns: int = 0  # turns in a row that brought no new highest count

    @property
    def expects(self) -> Expects | None:
        return Expects.START if self.turn and not self.tiles else super().expects

    @property
    def dice_to_roll(self) -> int:
        return 1

    @cached_property
    def table(self) -> Mapping[Space, Colour]:
        return MappingProxyType(dict(sorted(self.tiles)))

    @cached_property
    def filled(self) -> frozenset[Space]:
        """The spaces that close a side of their neighbours: those with a tile or a rock."""
        return frozenset((*self.table, *self.options.rocks))

    @cached_property
    def open_spaces(self) -> tuple[Space, ...]:
        """The empty spaces that touch a tile."""
        return tuple(space for space in border(self.table) if space not in self.options.rocks)

    @property
    def hand(self) -> Hand:
        return self.hands[self.mover - 1]

    @property
    def points(self) -> tuple[int, ...]:
        return tuple(map(len, self.hands))

    @property
    def captures_needed(self) -> int:
        """How many tiles the mover must still capture in this turn to stay in."""
        return max(0, self.to_place - len(self.hand) + 1)

    @property
    def turns_to_standstill(self) -> int:
        """Turns left without a new highest count, the present one included."""
        return STANDSTILL_TURNS - self.quiet_turns

    def clashes(self, move: Place) -> list[Space]:
        """The tiles of its own colour that a tile would touch."""
        return [near for near in neighbours(move.space) if self.table.get(near) is move.colour]

    def refusal(self, move: Place) -> Refusal | None:
        if move.colour not in self.hand:
            return Refusal.NOT_IN_HAND
        if move.space in self.table:
            return Refusal.TAKEN
        if move.space in self.options.rocks:
            return Refusal.ROCK
        if not any(near in self.table for near in neighbours(move.space)):
            return Refusal.TOUCHES_NOTHING
        if move.space in self.emptied and not self.options.refills:
            return Refusal.NO_REFILLS
        return Refusal.SAME_COLOUR if self.clashes(move) else None

    def captures(self, space: Space) -> list[Space]:
        """The tiles that one placed on an empty space would capture."""
        table, filled = self.table, self.filled
        return [
            near
            for near in neighbours(space)
            if near in table and all(side == space or side in filled for side in neighbours(near))
        ]

    def legal_moves(self) -> tuple[Place, ...]:
        return tuple(self._moves()) if self.expects is Expects.MOVE else ()

    def _moves(self) -> Iterator[Place]:
        colours = dict.fromkeys(self.hand)
        moves = (Place(colour, space) for colour in colours for space in self.open_spaces)
        return (move for move in moves if self.refusal(move) is None)

    def summary(self) -> dict[str, object]:
        return {
            "hands": [dict(Counter(hand)) for hand in self.hands],
            "table": {space_name(space): colour for space, colour in self.table.items()},
        }

    def _rolled(self, dice: Dice) -> Self:
        return replace(self, dice=dice, to_place=dice[0])._lost_if_stuck()

    def _moved(self, move: Event) -> Self:
        match move:
            case Start(spaces):
                return self._started(spaces)
            case Place():
                return self._placed(move)
        raise self._foreign(move)

    def _started(self, spaces: tuple[Space, ...]) -> Self:
        if not len(spaces) == len(set(spaces)) == TILES_PER_COLOUR:
            raise IllegalError(msg("The clear tiles need three different spaces."))
        if not all(set(neighbours(space)) & set(spaces) for space in spaces):
            raise IllegalError(msg("The three clear tiles must lie together."))
        for space in spaces:
            if space in self.options.rocks:
                raise IllegalError(Message(Refusal.ROCK.value).filled(space=space_name(space)))
        if self.options.rocks and MIDDLE not in spaces:
            raise IllegalError(msg("With rocks, one of the clear tiles must lie on 0,0."))
        return replace(self, tiles=frozenset((space, Colour.CLEAR) for space in spaces))

    def _placed(self, move: Place) -> Self:
        if refusal := self.refusal(move):
            colour, space = COLOUR_NAMES[move.colour], space_name(move.space)
            raise IllegalError(
                Message(refusal.value).filled(player=self.turn, colour=colour, space=space)
            )
        captured = {space: self.table[space] for space in self.captures(move.space)}
        kept = list(self.hand)
        kept.remove(move.colour)
        hand = hand_of(*kept, *captured.values())
        after = replace(
            self,
            tiles=self.tiles.difference(captured.items()) | {(move.space, move.colour)},
            hands=(hand, self.hands[1]) if self.turn == 1 else (self.hands[0], hand),
            to_place=self.to_place - 1,
            emptied=self.emptied.union(captured),
        )
        if not hand:
            return after._ended(Outcome(other(self.mover), Reason.EMPTY_HAND))
        return after._lost_if_stuck() if after.to_place else after._turn_passed()

    def _lost_if_stuck(self) -> Self:
        """Without rocks, every tile in a hand fits somewhere on the table's rim."""
        if not self.options.rocks or any(self._moves()):
            return self
        return self._ended(Outcome(other(self.mover), Reason.NO_MOVE))

    def _turn_passed(self) -> Self:
        count = len(self.tiles)
        after = replace(
            self,
            turn=other(self.mover),
            dice=(),
            emptied=frozenset(),
            highest_count=max(count, self.highest_count),
            quiet_turns=0 if count > self.highest_count else self.quiet_turns + 1,
        )
        if after.turns_to_standstill:
            return after
        return after._ended(Outcome.among(leaders(self.points), Reason.STANDSTILL))

    def _ended(self, outcome: Outcome) -> Self:
        return replace(self, turn=None, dice=(), to_place=0, emptied=frozenset(), outcome=outcome)
