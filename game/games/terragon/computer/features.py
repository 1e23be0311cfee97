"""What the network is told about a position: a few small counts."""

from game.games.terragon.computer.bits import Bits, beside, touching
from game.games.terragon.computer.board import Counts

FEATURE_LIMIT = 128  # every feature is a whole number from 0 to below this


def count_features(counts: Counts) -> tuple[int, ...]:
    held, rival_held, to_place, below_highest, quiet_turns = counts
    return (
        held,
        rival_held,
        to_place,
        quiet_turns,
        max(0, 10 + held - rival_held),
        max(0, 10 + held - rival_held - to_place),
        max(0, 5 + held - to_place),
        max(0, 5 + below_highest),
        max(0, 6 + below_highest - to_place),
    )


def shape_features(tiles: Bits, rocks: Bits, barred: Bits) -> tuple[int, ...]:
    """How near the table is to captures. A gap is an empty side of a tile.

    Rocks only close sides, so a network that never met one still reads the gaps rightly.
    """
    filled = tiles | rocks
    _, _, two, three, four, five, six = touching(filled)
    empty = ~filled
    one_gap, two_gaps = tiles & (five ^ six), tiles & (four ^ five)
    three_gaps, four_gaps = tiles & (three ^ four), tiles & (two ^ three)
    enclosed = tiles & six
    # A tile beside a barred space is out of reach until the next turn.
    later = beside(barred) if barred else 0
    later_one, later_two, later_three = one_gap & later, two_gaps & later, three_gaps & later
    one_gap, two_gaps = one_gap ^ later_one, two_gaps ^ later_two
    three_gaps ^= later_three

    holes, bays = empty & six, empty & (five ^ six)
    takes, nears, starts = touching(one_gap), touching(two_gaps), touching(three_gaps)
    capturing, nearing = empty & takes[1], empty & nears[1]
    patterns = (
        enclosed,
        one_gap,
        two_gaps,
        three_gaps,
        four_gaps,
        later_one,
        later_two,
        later_three,
        barred,
        holes,
        bays,
        empty & (four ^ five),
        empty & (three ^ four),
        capturing,
        empty & takes[2],
        empty & takes[3],
        nearing,
        empty & nears[2],
        empty & starts[2],
        holes & capturing,
        holes & takes[2],
        holes & nearing,
        bays & capturing,
        bays & nearing,
        capturing & nearing,
        capturing & starts[1],
        nearing & starts[1],
        enclosed & takes[1],
        two_gaps & takes[1],
        two_gaps & nears[1],
    )
    return tuple(map(int.bit_count, patterns))


COUNT_FEATURES = len(count_features(Counts(0, 0, 0, 0, 0)))
FEATURES = COUNT_FEATURES + len(shape_features(0, 0, 0))
