"""How the players of an ordinary game stand beyond it: their crowns, and their lasting score."""

from collections.abc import Sequence

from game.engine.match import Match
from game.engine.rounds import Crowns
from game.language.messages import Text, msg, plural, series
from game.players.even_match import encounters_in, person_and_rival
from game.players.match_scores import figures_after, match_key, matches_won
from game.rules.core import Player
from game.scene.base import Services

LATEST_WINS = 3  # that have crowns, between a person and a rival


def crowns_of(services: Services, match: Match, *, with_this: bool) -> Crowns | None:
    """In a match of rounds, or against one rival. `with_this` counts the game's own ending."""
    if rounds := match.rounds_now if with_this else match.rounds:
        return rounds.crowns
    winners = _encounter_winners(services, match, with_this)
    if winners is None:
        return None
    return Crowns(tuple(map(winners[-LATEST_WINS:].count, (1, 2))), LATEST_WINS)


def lasting_score(services: Services, match: Match) -> Sequence[int]:
    """Each seat's matches against the other, or games against a rival. Guests have no matches."""
    if winners := _encounter_winners(services, match, with_this=True):
        return tuple(map(winners.count, (1, 2)))
    if not (ids := _pair_in(services, match)):
        return ()
    one, other = map(services.store.players.progress, ids)
    score = matches_won(match.setup.options.game, one, other)
    return score if any(score) else ()


def note_match(services: Services, match: Match) -> None:
    """For the lasting score, if this round has ended a match between two players."""
    rounds, ids = match.rounds_now, _pair_in(services, match)
    if rounds and rounds.is_over and ids:
        winner, loser = ids if rounds.champions == (1,) else reversed(ids)
        players, key = services.store.players, match_key(match.setup.options.game, rounds.id)
        higher, lower = figures_after(key, players.progress(loser))
        players.raise_figure(winner, key, higher)
        players.raise_figure(loser, key, lower)


def tell_lasting_score(names: Sequence[Text], score: Sequence[int]) -> Text:
    each = (
        plural("{name} has won {count} match", "{name} has won {count} matches", count, name=name)
        for name, count in zip(names, score, strict=False)
    )
    return msg("In all: {wins}.", wins=series(*each)) if score else ""


def _pair_in(services: Services, match: Match) -> list[str]:
    """The ids, if it is a match of rounds between two different players."""
    ids = list(dict.fromkeys(filter(None, map(services.id_of, match.setup.seats))))
    return ids if match.rounds and len(ids) == len(match.setup.seats) == 2 else []


def _encounter_winners(services: Services, match: Match, with_this: bool) -> list[Player] | None:
    """The seat that has won each game between a person and this rival, the oldest first."""
    setup, outcome = match.setup, match.state.outcome
    if not (seats := person_and_rival(setup)):
        return None
    person, rival = seats
    progress = services.store.players.progress(services.id_of(setup.seat(person)))
    winners = [
        person if met.share else rival
        for seed, met in encounters_in(progress, setup.options.game).items()
        if met.rival is setup.seat(rival).level and met.share != 0.5 and seed != str(match.seed)
    ]
    return [*winners, outcome.winner] if with_this and outcome and outcome.winner else winners
