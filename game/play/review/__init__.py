"""After a game: the results, the replay, and trying a turn again."""

from game.engine.match import Match
from game.play.kit import GameServices


def open_game(services: GameServices, match: Match) -> None:
    """A saved one. If it is over, looking at it changes nothing, and leads on to any next round."""
    if match.state.outcome:
        from game.play.review.results import ResultsScene

        services.stack.push(ResultsScene(services, match, is_past=True))
    else:
        services.play(match)
