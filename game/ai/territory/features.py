"""What the network is shown of a position: telling sets of squares, and a few flags."""

import math

from game.ai.territory.bits import EVERY_SQUARE, Mask, flood, mask_of, spread
from game.ai.territory.field import OPENS, PHASES, REPLIES, Field, Odds, Position
from game.rules.grid import SIDE, SQUARES, Square

PLANES_A_SIDE = 16
TRAITS = 10
LEADS = range(-5, 6)
FLAG_SIZES = (len(PHASES) * len(LEADS), 2 * (len(SQUARES) + 1), 8)

_EASY = 1 / 3  # a square that this share of the rolls makes can be counted on
_PATIENCE = 5  # turns that a player can usually wait for a hard square
_MOST_WORTH = 4


def _place(square: Square) -> int:
    """Which of the six kinds of place it is, from corner to centre, however the board is turned."""
    near, far = sorted(min(line, SIDE - 1 - line) for line in divmod(square, SIDE))
    return far * (far + 1) // 2 + near


class Features:
    def __init__(self, field: Field) -> None:
        self._field = field
        self._sides = (field.odds[OPENS], field.odds[REPLIES])
        self._easy = [
            mask_of(square for square in SQUARES if odds.to_make[square] >= _EASY)
            for odds in self._sides
        ]
        # Worth is measured in usual squares, so that one network serves every board.
        likely = [sum(_in_time(odds, square) for odds in self._sides) for square in SQUARES]
        self._usual_worth = sum(field.options.worth(s) * likely[s] for s in SQUARES) / sum(likely)

    def traits(self, side: int) -> list[list[float]]:
        """TRAITS figures for each square, as the starter (side 0) or the other player sees it."""
        odds, rows = self._sides[side], []
        for square in SQUARES:
            worth = min(self._field.options.worth(square) / self._usual_worth, _MOST_WORTH)
            in_time = _in_time(odds, square)
            place = [float(kind == _place(square)) for kind in range(6)]
            rows.append([*place, worth, odds.to_make[square], in_time, in_time * worth])
        return rows

    def of(self, position: Position) -> tuple[tuple[Mask, ...], tuple[int, int, int]]:
        """The mover's planes and then the other's, and which flag of each kind is up."""
        mine, theirs, phase = position
        side = phase != OPENS
        free = EVERY_SQUARE ^ mine ^ theirs
        my_score, my_land, my_strays = self._field.holding(mine)
        their_score, their_land, their_strays = self._field.holding(theirs)
        my_easy, their_easy = free & self._easy[side], free & self._easy[not side]
        my_reach, their_reach = flood(my_land, mine | free), flood(their_land, theirs | free)
        my_range = flood(my_land, mine | my_easy)
        their_range = flood(their_land, theirs | their_easy)
        my_zone, their_zone = _race(mine & my_reach, my_easy, theirs & their_reach, their_easy)
        planes = _planes(
            mine, my_land, my_strays, my_reach, my_range, my_zone,
            theirs, their_reach, their_range, their_zone,
        ) + _planes(
            theirs, their_land, their_strays, their_reach, their_range, their_zone,
            mine, my_reach, my_range, my_zone,
        )  # fmt: skip
        lead = my_score - their_score
        steps = min(math.ceil(2 * abs(lead) / self._usual_worth), LEADS[-1])
        dice = self._sides[side].dice_count % 2 * 2 + self._sides[not side].dice_count % 2
        return planes, (
            phase * len(LEADS) + LEADS[-1] + (steps if lead > 0 else -steps),
            2 * free.bit_count() + side,
            2 * dice + self._field.options.scoring - 1,
        )


def _in_time(odds: Odds, square: Square) -> float:
    return 1 - (1 - odds.to_make[square]) ** _PATIENCE


def _race(mine: Mask, my_ground: Mask, theirs: Mask, their_ground: Mask) -> tuple[Mask, Mask]:
    """What each side gets to first, spreading a step at a time. Both get a square in a tie."""
    while True:
        my_step, their_step = spread(mine) & my_ground, spread(theirs) & their_ground
        taken = my_step | their_step
        if not taken:
            return mine, theirs
        mine, theirs = mine | my_step, theirs | their_step
        my_ground, their_ground = my_ground & ~taken, their_ground & ~taken


def _planes(
    held, land, strays, reach, easy_reach, zone, rival, rival_reach, rival_easy, rival_zone
):
    free = EVERY_SQUARE ^ held ^ rival
    edge = spread(land) & free
    near_rival = spread(rival)
    home = flood(land, zone & ~rival_zone)
    joints = one_way = two_ways = 0
    for group in strays:
        if links := spread(group) & edge:
            joints |= links
            if links & links - 1:
                two_ways |= group
            else:
                one_way |= group
    stray = held ^ land
    return (
        land,
        stray & ~reach,
        stray & home,
        stray & reach & ~home,
        one_way,
        two_ways,
        joints,
        home & free,
        zone & free & ~home & ~rival_zone,
        spread(home) & zone & rival_zone,
        spread(home) & free & ~zone,
        edge & near_rival,
        edge & ~near_rival,
        reach & free & ~rival_reach,
        easy_reach & free & ~rival_easy,
        easy_reach & free & rival_easy,
    )
