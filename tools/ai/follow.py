"""Let a yardstick always play the suggested rival, and print the share that it wins."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.engine.computer import RIVALS
from game.players.even_match import Duel, even_rival
from tools.ai.arena import interval
from tools.ai.bouts import Series, positive, series_parser

FIRST_GAMES = 10  # in which the suggestions find their feet


def career(series: Series, length: int, number: int) -> list[Duel]:
    """The games of one new player."""
    duels: list[Duel] = []
    for played in range(length):
        rival = even_rival(duels)
        bout = replace(series, entrants=(series.entrants[0], rival)).play(number * length + played)
        duels.append(Duel(rival, bout.points(bout.seat)))
    return duels


def report(name: str, careers: Sequence[list[Duel]]) -> str:
    duels = [duel for games in careers for duel in games[FIRST_GAMES:]]
    share, met = sum(duel.share for duel in duels) / len(duels), Counter(d.rival for d in duels)
    low, high = interval(share, len(duels))
    rivals = ", ".join(f"{rival} {met[rival] / len(duels):.0%}" for rival in RIVALS if met[rival])
    return f"{name}: {share:.1%} (95%: {low:.1%} to {high:.1%}) of {len(duels)} games\n{rivals}"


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
