"""Check that chances are honest: are positions rated near 70% won about 70% of the time?"""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from statistics import fmean
from typing import TypeAlias

from game.engine.computer import Level
from game.engine.review import Review
from game.engine.tasks import finish
from tools.ai.arena import interval
from tools.ai.bouts import Series, mind_of, series_parser

Forecast: TypeAlias = tuple[float, float]  # a player's chance, and the points that they then got


def forecasts_of(series: Series, by_review: bool, number: int) -> list[Forecast]:
    bout = series.play(number)
    if not by_review:
        return [
            (decision.choice.chance, bout.points(decision.player))
            for decisions in bout.decisions
            for decision in decisions
            if decision.choice.chance is not None
        ]
    review = Review(bout.match.states, bout.match.events, mind_of(series.options))
    finish(review.run())
    return [(turn.chance, bout.points(1)) for turn in review.turns]


def table(games: Sequence[Sequence[Forecast]]) -> str:
    """Each position counts for whoever was rated ahead, in the row of the nearest tenth."""
    rows: dict[int, list[Forecast]] = defaultdict(list)
    games_in: dict[int, set[int]] = defaultdict(set)
    for number, forecasts in enumerate(games):
        for chance, points in forecasts:
            forecast = (chance, points) if chance >= 0.5 else (1 - chance, 1 - points)
            tenth = round(forecast[0] * 10)
            rows[tenth].append(forecast)
            games_in[tenth].add(number)
    lines = ["| Near | Positions | Games | Rated | Won | 95% interval |", "|---" * 6 + "|"]
    for tenth, row in sorted(rows.items()):
        rated, won = map(fmean, zip(*row, strict=True))
        # Positions of one game share its result, so only the games count as evidence.
        low, high = interval(won, len(games_in[tenth]))
        lines.append(
            f"| {tenth / 10:.0%} | {len(row)} | {len(games_in[tenth])} "
            f"| {rated:.1%} | {won:.1%} | {low:.0%} to {high:.0%} |"
        )
    return "\n".join(lines)


def main(words: Sequence[str] | None = None) -> None:
    parser = series_parser(__doc__)
    parser.add_argument(
        "--review", action="store_true", help="rate by the review, not by Expert as it plays"
    )
    given = parser.parse_args(words)
    series = Series.from_command_line(parser, given)
    if not given.review and Level.EXPERT not in series.entrants:
        parser.error("only expert rates its moves: let it play, or add --review")
    print(table(list(series.each(partial(forecasts_of, series, given.review)))))


if __name__ == "__main__":
    main()
