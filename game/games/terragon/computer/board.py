"""The rules once more, in a form that is quick to search. The tests hold the two together."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from game.games.terragon.computer.bits import (
    MARGIN,
    Bits,
    Frame,
    beside,
    each,
    lowest,
    ring,
    touching,
)
from game.rules.terragon import COLOURS, STANDSTILL_TURNS, Place, Terragon

Step: TypeAlias = tuple[int, Bits]  # an index into COLOURS, and a space


class Counts(NamedTuple):
    """All that matters in a position besides shapes and colours, as the mover sees it."""

    held: int
    rival_held: int
    to_place: int
    below_highest: int  # the highest count, less the tiles on the table
    quiet_turns: int

    @property
    def result(self) -> float | None:
        """The mover's points, if the game is over."""
        if not self.held:
            return 0
        if self.quiet_turns < STANDSTILL_TURNS:
            return None
        return 0.5 if self.held == self.rival_held else float(self.held > self.rival_held)

    @property
    def in_danger(self) -> bool:
        """Whether the hand will run out in this turn unless it captures."""
        return self.held <= self.to_place


@lru_cache(maxsize=1024)
def counts_after(counts: Counts, captures: int) -> Counts:
    """The counts after one more tile. They stay the mover's when the turn ends."""
    held, rival_held, to_place, below_highest, quiet_turns = counts
    gain = captures - 1
    below_highest += gain
    if to_place == 1:
        quiet_turns = 0 if below_highest < 0 else quiet_turns + 1
        below_highest = max(0, below_highest)
    return Counts(held + gain, rival_held, to_place - 1, below_highest, quiet_turns)


def placements(tiles: Bits, rocks: Bits, allowed: Bits) -> Iterator[tuple[Bits, Bits]]:
    """Each allowed space that could take a tile, colour aside, with the tiles it would capture."""
    filled = tiles | rocks
    near = touching(filled)
    one_gap = tiles & near[5] & ~near[6]
    reach = beside(tiles) if rocks else near[1]
    for space in each(reach & ~filled & allowed):
        yield space, one_gap & ring(space)


class Board(NamedTuple):
    """A position in a turn, with the line of play that led to it."""

    tiles: Bits
    rocks: Bits
    barred: Bits  # emptied in this turn, and not to be refilled
    colours: tuple[Bits, ...]  # the tiles of each colour
    hand: tuple[int, ...]  # how many of each colour
    rival_hand: tuple[int, ...]
    counts: Counts
    refills: bool
    line: tuple[Step, ...] = ()

    @property
    def blocked(self) -> Bits:
        """The spaces that no tile in the hand may take."""
        clashing = -1
        for tiles, count in zip(self.colours, self.hand, strict=True):
            if count:
                clashing &= beside(tiles)
        return clashing | self.barred

    @property
    def variety(self) -> int:
        """How many colours the hand holds. The more it has, the fewer spaces are blocked."""
        return len(self.hand) - self.hand.count(0)

    def placements(self, allowed: Bits) -> Iterator[tuple[Bits, Bits]]:
        return placements(self.tiles, self.rocks, allowed)

    def fitting(self, space: Bits) -> list[int]:
        """The colours that may go on a space, the most plentiful first."""
        around, hand = ring(space), self.hand
        fit = [n for n, tiles in enumerate(self.colours) if hand[n] and not tiles & around]
        return sorted(fit, key=hand.__getitem__, reverse=True)

    def placed(self, colour: int, space: Bits, captured: Bits) -> "Board":
        colours, hand = list(self.colours), list(self.hand)
        colours[colour] |= space
        hand[colour] -= 1
        if captured:
            for index, tiles in enumerate(colours):
                if taken := tiles & captured:
                    colours[index] ^= taken
                    hand[index] += taken.bit_count()
        after = Board(
            self.tiles ^ space ^ captured,
            self.rocks,
            0 if self.refills else self.barred | captured,
            tuple(colours),
            tuple(hand),
            self.rival_hand,
            counts_after(self.counts, captured.bit_count()),
            self.refills,
            (*self.line, (colour, space)),
        )
        return after._lost_if_stuck() if self.rocks else after

    def rolled(self, roll: int) -> "Board":
        return self._replace(counts=self.counts._replace(to_place=roll))._lost_if_stuck()

    def _lost_if_stuck(self) -> "Board":
        """To a search, a hand that fits nowhere is an empty one."""
        if not (self.rocks and self.counts.to_place) or any(self.placements(~self.blocked)):
            return self
        return self._replace(hand=(0,) * len(COLOURS), counts=self.counts._replace(held=0))

    def handed_over(self) -> "Board":
        """The same table as the other player sees it, before the roll."""
        counts = self.counts._replace(held=self.counts.rival_held, rival_held=self.counts.held)
        colours = tuple((tiles << MARGIN) >> lowest(self.tiles) for tiles in self.colours)
        tiles, rocks = sum(colours), (self.rocks << MARGIN) >> lowest(self.tiles)
        return Board(tiles, rocks, 0, colours, self.rival_hand, self.hand, counts, self.refills)


def board_of(state: Terragon) -> Board:
    frame = Frame(state.table)
    hand, rival_hand = state.hands if state.mover == 1 else state.hands[::-1]
    below_highest = state.highest_count - len(state.tiles)
    return Board(
        tiles=frame.bits(state.table),
        rocks=frame.nearby(state.options.rocks),
        barred=0 if state.options.refills else frame.bits(state.emptied),
        colours=tuple(
            frame.bits(space for space, tile in state.tiles if tile is colour) for colour in COLOURS
        ),
        hand=tuple(map(hand.count, COLOURS)),
        rival_hand=tuple(map(rival_hand.count, COLOURS)),
        counts=Counts(len(hand), len(rival_hand), state.to_place, below_highest, state.quiet_turns),
        refills=state.options.refills,
    )


def followed(state: Terragon, moves: Iterable[Place]) -> Board:
    """The board of `state`, after these legal moves."""
    frame, board = Frame(state.table), board_of(state)
    for move in moves:
        [(space, captured)] = board.placements(frame.bit(move.space))
        board = board.placed(COLOURS.index(move.colour), space, captured)
    return board


def moves_of(state: Terragon, line: Iterable[Step]) -> Iterator[Place]:
    """A line that began on the board of `state`, as events."""
    frame = Frame(state.table)
    for colour, bit in line:
        space = next(space for space in state.open_spaces if frame.bit(space) == bit)
        move = Place(COLOURS[colour], space)
        yield move
        state = state.apply(move)
