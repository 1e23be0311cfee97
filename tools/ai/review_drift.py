"""How long a review takes, and how far its chances move when it looks one turn further."""

import time
from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from statistics import median, quantiles

from game.engine.review import Review, Turn
from game.engine.tasks import finish
from tools.ai.bouts import Series, mind_of, series_parser

OPEN_GAME = 0.4  # chances further than this from even barely move, and would flatter the figure


def chance_before(turn: Turn) -> float:
    """The mover's chance before the turn's roll."""
    return turn.chances[turn.player - 1] - turn.luck + turn.loss


def drifts(turns: Sequence[Turn]) -> list[float]:
    """Each position between two turns is rated twice: after the one, and before the other."""
    return [
        abs(turn.chances[following.player - 1] - chance_before(following))
        for turn, following in pairwise(turns)
        if abs(turn.chances[following.player - 1] - 0.5) < OPEN_GAME
    ]


def reviewed(series: Series, number: int) -> tuple[float, list[float]]:
    match = series.play(number).match
    review, started = (
        Review(match.states, match.events, mind_of(series.options)),
        time.process_time(),
    )
    finish(review.run())
    return time.process_time() - started, drifts(review.turns)


def main(words: Sequence[str] | None = None) -> None:
    parser = series_parser(__doc__)
    series = Series.from_command_line(parser, parser.parse_args(words))
    seconds, by_game = zip(*series.each(partial(reviewed, series)), strict=True)
    print(f"{series.games} reviews: median {median(seconds):.1f} s, worst {max(seconds):.1f} s")
    moved = [drift for game in by_game for drift in game]
    if len(moved) > 1:
        usual, rare = median(moved), quantiles(moved, n=20)[-1]
        print(f"{len(moved)} open positions: median drift {usual:.3f}, 95% within {rare:.3f}")


if __name__ == "__main__":
    main()
