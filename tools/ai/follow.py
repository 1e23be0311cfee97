"""Let a yardstick always play the suggested rival, and print the share that it wins."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.engine.computer import RIVALS
from game.players.even_match import Encounter, even_rival
from tools.ai.arena import interval
from tools.ai.bouts import Series, positive, series_parser

FIRST_GAMES = 10  # in which the suggestions find their feet


def career(series: Series, length: int, number: int) -> list[Encounter]:
    """The games of one new player."""
    encounters: list[Encounter] = []
    for played in range(length):
        rival = even_rival(encounters)
        bout = replace(series, entrants=(series.entrants[0], rival)).play(number * length + played)
        encounters.append(Encounter(rival, bout.points(bout.seat)))
    return encounters


def report(name: str, careers: Sequence[list[Encounter]]) -> str:
    played = [each for games in careers for each in games[FIRST_GAMES:]]
    share, met = sum(each.share for each in played) / len(played), Counter(e.rival for e in played)
    low, high = interval(share, len(played))
    rivals = ", ".join(f"{rival} {met[rival] / len(played):.0%}" for rival in RIVALS if met[rival])
    return f"{name}: {share:.1%} (95%: {low:.1%} to {high:.1%}) of {len(played)} games\n{rivals}"


def main(words: Sequence[str] | None = None) -> None:
    parser = series_parser(__doc__)
    parser.add_argument("--careers", type=positive, default=10, help="how many new players")
    parser.set_defaults(games=30)
    given = parser.parse_args(words)
    series = Series.from_command_line(parser, given)
    if given.others or given.games <= FIRST_GAMES:
        parser.error(f"name one player, and give each career more than {FIRST_GAMES} games")
    careers = replace(series, games=given.careers).each(partial(career, series, given.games))
    print(report(given.player, list(careers)))


if __name__ == "__main__":
    main()
