"""Territory's computer players, hints and verdicts."""

from collections.abc import Sequence
from random import Random

from game.engine.computer import Care, Choice, Computer, Hint, Verdict
from game.engine.tasks import Thinking
from game.games.territory.computer.casual import appealing_move, easy_move, first_seen_move
from game.games.territory.computer.expert import expert_choice, hinted_move, planned_move, weigh
from game.games.territory.computer.quick_rules import quick_rules_for
from game.games.territory.computer.sampled import sampled_choice
from game.games.territory.computer.words import describe, reason_for
from game.games.territory.prospects import sure_winner
from game.language.messages import Text
from game.rules.core import Event, Roll
from game.rules.sums import Sum
from game.rules.territory import Pass, Territory

NORMAL_TURNS = 2_500  # of quick games, for one move


class TerritoryComputer(Computer[Territory]):
    ladder = (0, 1.2, 1.6, 2, 2.35, 2.7, 3, 4)

    def choose_with(self, state: Territory, care: Care, rng: Random) -> Thinking[Choice]:
        if care is Care.UTMOST:
            return (yield from expert_choice(state, rng))
        if care is Care.PLANNED:
            return Choice((yield from planned_move(state, rng)))
        if care is Care.FIRST_SEEN:
            return Choice(first_seen_move(state, rng))
        if care is Care.HASTY:
            return Choice(easy_move(state, rng))
        rules = yield from quick_rules_for(state)
        if rules.is_classic:
            return Choice(appealing_move(state, rules, rng))
        # With coins or large numbers, common sense alone is little better than greed.
        return Choice((yield from sampled_choice(state, rules, NORMAL_TURNS, rng)).move)

    def closing_move(self, state: Territory) -> Event | None:
        return Pass() if sure_winner(state) else None

    def hint(self, state: Territory, rng: Random) -> Thinking[Hint]:
        move = yield from hinted_move(state, rng)
        return Hint(move, reason_for(state, move))

    def weigh(
        self, state: Territory, roll: Roll, played: Sequence[Event], rng: Random
    ) -> Thinking[Verdict]:
        return weigh(state.apply(roll), played, rng)

    def describe(
        self, state: Territory, roll: Roll, played: Sequence[Event], name: Text, note: object
    ) -> Text:
        return describe(state.apply(roll), played, name, note if isinstance(note, Sum) else None)


MIND = TerritoryComputer()
