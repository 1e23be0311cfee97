"""Which rival makes an even match for a player, judged by their games against the rivals."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from game.engine.computer import RIVALS, Level, final_chances
from game.engine.match import Match
from game.engine.setup import Setup
from game.players.progress import Progress
from game.rules.core import Player

ENCOUNTER = "duel"  # the kind of a progress entry, as it is stored. It is no Dice Duel.

# Strength is counted in rungs of the ladder: Chick is 0, and Dragon 7.
_NEWCOMER = 1.0
_LOG_ODDS_A_RUNG = 0.6
# A surprise moves the estimate by up to so many rungs: many at first, and fewer as games go by.
_FIRST_STRIDE, _LEAST_STRIDE, _GAMES_TO_HALVE_IT = 3.0, 0.6, 8


class Encounter(NamedTuple):
    """A finished game of one person against one rival."""

    rival: Level
    share: float  # the person's: 1 for a win, and a half for a draw


def person_and_rival(setup: Setup) -> tuple[Player, Player] | None:
    """The person's seat and the rival's, if one plays against the other and nobody else plays."""
    people = [p for p in setup.options.seats if not setup.seat(p).is_computer]
    rivals = [p for p in setup.options.seats if setup.seat(p).level in RIVALS]
    is_encounter = people and rivals and len(setup.seats) == 2 and not setup.options.is_team
    return (people[0], rivals[0]) if is_encounter else None


def encounter_entry(match: Match, person: Player, rival: Player) -> dict[str, object]:
    return {
        "game": match.setup.options.game,
        "seed": match.seed,
        "rival": match.setup.seat(rival).level,
        "share": final_chances(match.state)[person - 1],
    }


def suggested_rival(progress: Progress, game: str) -> Level:
    return even_rival(encounters_in(progress, game).values())


def encounters_in(progress: Progress, game: str) -> dict[str, Encounter]:
    """By seed, the oldest first. One that was taken back and ended again is as it first ended."""
    encounters: dict[str, Encounter] = {}
    for entry in progress.entries_of(ENCOUNTER):
        rival, share = entry.body.get("rival"), entry.body.get("share")
        if entry.body.get("game") == game and rival in RIVALS and share in (0, 0.5, 1):
            encounters.setdefault(str(entry.body.get("seed")), Encounter(Level(rival), share))
    return encounters


def chosen_rival(progress: Progress, game: str) -> Level | None:
    """None for a player who goes by the suggestion."""
    return max((None, *RIVALS), key=lambda rival: progress.figure(_choice_key(game, rival)))


def choice_figure(rival: Level | None, progress: Progress, game: str) -> tuple[str, int]:
    """The key to raise, and how far, to make this a player's latest choice."""
    latest = progress.figure(_choice_key(game, chosen_rival(progress, game)))
    return _choice_key(game, rival), latest + 1


def _choice_key(game: str, rival: Level | None) -> str:
    """Of a figure that is higher for a later choice."""
    return f"chosen rival/{game}/{rival or 'suggested'}"


def even_rival(encounters: Iterable[Encounter]) -> Level:
    """Elo's rating, from the oldest game on."""
    strength = _NEWCOMER
    for played, (rival, share) in enumerate(encounters):
        expected = 1 / (1 + math.exp(_LOG_ODDS_A_RUNG * (RIVALS.index(rival) - strength)))
        stride = max(_LEAST_STRIDE, _FIRST_STRIDE * 0.5 ** (played / _GAMES_TO_HALVE_IT))
        strength = min(max(strength + stride * (share - expected), -0.49), len(RIVALS) - 0.51)
    return RIVALS[round(strength)]
