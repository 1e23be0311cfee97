"""Reading ten-frames as tens and ones, for adding and for taking away."""

from collections.abc import Sequence

from game.language.messages import msg, plural, sentences
from game.rules.sums import Sign, Sum, fact
from game.sums.coach.pictures import TEN, Counter, Look, Stage, Tag, all_together, told

TENS_AND_ONES = msg("Tens and ones")


def read_tens_and_ones(counters: Sequence[Counter], *facts: Sum) -> list[Stage]:
    """The last two stages, once `facts` have left full frames and then a few ones."""
    places = {each.place: n for n, each in enumerate(counters) if each.look is not Look.GONE}
    left = [places[place] for place in sorted(places)]
    tens, ones = divmod(len(left), TEN)
    in_tens = Tag(plural("{count} ten", "{count} tens", tens), left[: tens * TEN])
    in_ones = Tag(plural("{count} one", "{count} ones", ones), left[tens * TEN :])
    # Translators: "That is 3 tens and 4 ones."
    read = msg("That is {tens} and {ones}.", tens=in_tens.text, ones=in_ones.text)
    return [
        Stage(sentences(told(*facts), read), counters, (), [in_tens, in_ones], facts),
        all_together(counters, fact(tens * TEN, Sign.PLUS, ones)),
    ]
