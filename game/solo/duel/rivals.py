"""How the rivals duel: they think for a while, and then pick dice one by one, not always right."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from game.engine.computer import Level
from game.players.topics import Topic, cards_in, dice_kind
from game.rules.core import Player
from game.rules.sums import MOST_DICE
from game.solo.duel.rules import DICE, Deal, Duel


class Pace(NamedTuple):
    seconds: float  # to add two dice
    slips: float  # the share of its goes that are wrong


PACES = {
    Level.CHICK: Pace(7.5, 0.45),
    Level.FROG: Pace(6.1, 0.38),
    Level.RABBIT: Pace(5.0, 0.32),
    Level.CAT: Pace(4.3, 0.24),
    Level.FOX: Pace(3.6, 0.18),
    Level.OCTOPUS: Pace(2.9, 0.14),
    Level.OWL: Pace(2.2, 0.1),
    Level.DRAGON: Pace(1.5, 0.07),
}
UNEVENNESS = 0.3  # the share by which a go may be quicker or slower
TURN_SECONDS = 2.0  # where speed counts for nothing, nobody is kept waiting
BETWEEN_PICKS = 0.3
UNDOING_A_CARD = 0.8  # nearly a sum more: from 63 back to 9


def hardness(topic: Topic) -> float:
    """How many times longer a sum of this topic takes than adding two dice."""
    kind, card = dice_kind(topic), UNDOING_A_CARD * bool(cards_in(topic))
    threes = 0.3 * (kind.most_dice == MOST_DICE) + 0.2 * (kind.fewest_dice == MOST_DICE)
    return 1 + card + threes + 0.2 * (len(kind.signs) - 1) + 0.1 * kind.facts.must_subtract


def rivals_pick(duel: Duel, player: Player, rival: Level) -> int | None:
    """The place of the die that it picks just now, if any."""
    if not duel.may_pick(player):
        return None
    side, pace = duel.side(player), PACES[rival]
    unevenness, places = _plan(f"{duel.seed} {player} {side.goes}", duel.deal(player), pace.slips)
    seconds = TURN_SECONDS if duel.takes_turns else pace.seconds * hardness(side.topic) * unevenness
    place, *later = places[len(side.picks) :]
    is_due = duel.now - duel.ready_at(player) >= seconds - BETWEEN_PICKS * len(later)
    return place if is_due else None


@lru_cache(maxsize=2)
def _plan(seed: str, deal: Deal, slips: float) -> tuple[float, tuple[int, ...]]:
    """How slow one go is, and its picks. A slip is in the last of them."""
    rng = Random(seed)
    *first, last = deal.still_to_pick(())
    wrong = [p for p in range(DICE) if p not in first and not deal.leads_on((*first, p))]
    if wrong and rng.random() < slips:
        last = rng.choice(wrong)
    return 1 + rng.uniform(-UNEVENNESS, UNEVENNESS), (*first, last)
