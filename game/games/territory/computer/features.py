"""What the network is shown of a position: telling sets of squares, and a few flags.

It knows only the published size. The sets follow what joins what, so they hold on any map.
"""

import math

from game.games.territory.computer.quick_rules import OPENS, REPLIES, Position, QuickRules
from game.rules.grid import SIDE, SQUARES, Square
from game.sums.computer.masks import Mask, MaskGrid, mask_of
from game.sums.computer.odds import Odds

PHASES = range(3)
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
    def __init__(self, rules: QuickRules) -> None:
        self._rules = rules
        self._sides = (rules.odds[OPENS], rules.odds[REPLIES])
        self._easy = [
            mask_of(square for square in SQUARES if odds.to_make[square] >= _EASY)
            for odds in self._sides
        ]
        # Worth is measured in usual squares, so that one network serves every board.
        squares, worth = rules.options.squares, rules.options.worth
        likely = {square: sum(_in_time(odds, square) for odds in self._sides) for square in squares}
        self._usual_worth = sum(worth(s) * likely[s] for s in squares) / sum(likely.values())

    def traits(self, side: int) -> list[list[float]]:
        """TRAITS figures for each square, as the starter (side 0) or the other player sees it."""
        odds, rows = self._sides[side], []
        for square in SQUARES:
            worth = min(self._rules.options.worth(square) / self._usual_worth, _MOST_WORTH)
            in_time = _in_time(odds, square)
            place = [float(kind == _place(square)) for kind in range(6)]
            rows.append([*place, worth, odds.to_make[square], in_time, in_time * worth])
        return rows

    def of(self, position: Position) -> tuple[tuple[Mask, ...], tuple[int, int, int]]:
        """The mover's planes and then the other's, and which flag of each kind is up."""
        mine, theirs, phase = position
        side, grid = phase != OPENS, self._rules.grid
        free = grid.every_square ^ mine ^ theirs
        mover = _Side(self._rules, mine, free, self._easy[side])
        rival = _Side(self._rules, theirs, free, self._easy[not side])
        _race(grid, mover, rival)
        lead = mover.score - rival.score
        steps = min(math.ceil(2 * abs(lead) / self._usual_worth), LEADS[-1])
        dice = self._sides[side].dice_count % 2 * 2 + self._sides[not side].dice_count % 2
        return _planes(grid, mover, rival, free) + _planes(grid, rival, mover, free), (
            phase * len(LEADS) + LEADS[-1] + (steps if lead > 0 else -steps),
            2 * free.bit_count() + side,
            2 * dice + self._rules.options.scoring - 1,
        )


def _in_time(odds: Odds, square: Square) -> float:
    return 1 - math.pow(1 - odds.to_make[square], _PATIENCE)


class _Side:
    __slots__ = ("easy", "easy_reach", "held", "land", "reach", "score", "strays", "zone")

    def __init__(self, rules: QuickRules, held: Mask, free: Mask, easy: Mask) -> None:
        self.held = held
        self.score, self.land, self.strays = rules.holding(held)
        self.easy = easy & free
        flood = rules.grid.flood
        self.reach = flood(self.land, held | free)  # all that could ever join the territory
        self.easy_reach = flood(self.land, held | self.easy)
        self.zone = held & self.reach


def _race(grid: MaskGrid, one: _Side, two: _Side) -> None:
    """Spread both zones over easy squares, a step at a time. A tie goes into both."""
    spread, untaken = grid.spread, grid.every_square
    while True:
        step_one = spread(one.zone) & one.easy & untaken
        step_two = spread(two.zone) & two.easy & untaken
        if not step_one | step_two:
            return
        one.zone |= step_one
        two.zone |= step_two
        untaken ^= step_one | step_two


def _planes(grid: MaskGrid, own: _Side, rival: _Side, free: Mask) -> tuple[Mask, ...]:
    spread, strays = grid.spread, own.held ^ own.land
    edge = spread(own.land) & free
    home = grid.flood(own.land, own.zone & ~rival.zone)  # joined up, and reached first
    near_home, near_rival = spread(home), spread(rival.held)
    links = one_link = spare_links = 0
    for group in own.strays:
        if joining := spread(group) & edge:
            links |= joining
            if joining.bit_count() > 1:
                spare_links |= group
            else:
                one_link |= group
    return (
        own.land,
        strays & ~own.reach,  # cut off for good
        strays & home,  # likely to be joined
        strays & own.reach & ~home,  # in danger
        one_link,
        spare_links,
        links,
        home & free,
        own.zone & free & ~home & ~rival.zone,  # reached first, but only from a stray
        near_home & own.zone & rival.zone,  # the front line
        near_home & free & ~own.zone,  # hard squares, and the rival's side of the line
        edge & near_rival,
        edge & ~near_rival,
        own.reach & free & ~rival.reach,  # walled in
        own.easy_reach & free & ~rival.easy_reach,  # walled in, but for hard squares
        own.easy_reach & free & rival.easy_reach,
    )
