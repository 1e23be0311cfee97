"""Play a series of games, and print the share that the first player named, or its team, wins."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from statistics import median

from tools.ai.bouts import Decision, Series, series_parser

Z_95 = 1.96


@dataclass(frozen=True)
class Result:
    points: float
    ending: str
    decisions: tuple[list[Decision], list[Decision]]


def interval(share: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval, which stays honest near 0 and 1."""
    pull = Z_95**2 / games
    middle = (share + pull / 2) / (1 + pull)
    reach = math.sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return max(0.0, middle - reach), min(1.0, middle + reach)


def result_of(series: Series, number: int) -> Result:
    bout = series.play(number)
    outcome = bout.match.state.outcome
    assert outcome
    return Result(bout.points(bout.seat), outcome.reason, bout.decisions)


def report(series: Series, results: Sequence[Result]) -> str:
    games = len(results)
    won, lost = (sum(result.points == points for result in results) for points in (1, 0))
    who = (" with " if series.options.is_team else " against ").join(series.entrants)
    share = sum(result.points for result in results) / games
    low, high = interval(share, games)
    endings = Counter(result.ending for result in results).most_common()
    lines = [
        f"{who}: {share:.1%} (95%: {low:.1%} to {high:.1%})",
        f"{games} games: {won} won, {games - won - lost} drawn, {lost} lost",
        "ended by " + ", ".join(f"{ending} {count / games:.1%}" for ending, count in endings),
    ]
    for entrant, name in enumerate(series.entrants):
        if decisions := [made for result in results for made in result.decisions[entrant]]:
            lines.append(f"{name}: {_times(decisions)}")
    return "\n".join(lines)


def _times(decisions: Sequence[Decision]) -> str:
    seconds = [decision.seconds for decision in decisions]
    gap = max(decision.longest_gap for decision in decisions)
    text = f"{len(seconds)} decisions, median {median(seconds):.3f} s, worst {max(seconds):.3f} s"
    return text + (f", longest gap between yields {gap * 1000:.1f} ms" if gap else "")


def main(words: Sequence[str] | None = None) -> None:
    parser = series_parser(__doc__)
    series = Series.from_command_line(parser, parser.parse_args(words))
    print(report(series, list(series.each(partial(result_of, series)))))


if __name__ == "__main__":
    main()
