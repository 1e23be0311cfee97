"""Where the results lead: the next round, a new match or the same game, and perhaps a change."""

from dataclasses import replace
from functools import partial

from game.art.pictograms import PLAY
from game.art.players import shown_names
from game.art.rivals import rival_art
from game.engine.computer import RIVALS
from game.engine.match import Match
from game.engine.setup import RIVAL_NAMES, Setup
from game.language.messages import Text, msg
from game.play.kit import GameServices, Remedy
from game.play.prize import Choice
from game.play.setup.seating import keep_choice_of_rival
from game.players.even_match import person_and_rival
from game.rules.core import Player


class WaysOn:
    """After a finished game. Where its ending calls for another rule, `gold` takes that."""

    def __init__(self, services: GameServices, match: Match) -> None:
        assert match.state.outcome
        self._services, self._match, self._winners = services, match, match.state.outcome.winners
        self._kit, self._again = services.game_of(match).kit, match.rematch()
        remedy = self._kit.remedy(match.state)
        go_on = partial(self._go_on, remedy)
        caption = remedy.label if remedy else self._who_starts()
        self.gold = Choice("rematch", self._label(), go_on, PLAY, caption=caption)
        self.beside = self._handicap(remedy) or self._better_rival()
        self.same_rules = remedy and Choice("same rules", remedy.refusal, self._go_on)

    def _label(self) -> Text:
        if not (rounds := self._match.rounds_now):
            return msg("Play again")
        if not self._match.awaits_next_round:
            return msg("New match")
        if rounds.is_deciding:
            return msg("Deciding round")
        return msg("Round {number}", number=rounds.number)

    def _who_starts(self) -> Text:
        first = self._again.options.first
        return msg("{name} starts", name=shown_names(self._again)[first - 1]) if first else ""

    def _go_on(self, remedy: Remedy | None = None, helped: Player | None = None) -> None:
        setup, rounds = self._again, self._match.rounds_now
        if remedy:
            self._remember(remedy)
            setup = replace(setup, options=remedy.change(setup.options))
            rounds = rounds and replace(rounds, chosen=remedy.change(rounds.chosen))
        if rounds and self._match.awaits_next_round:
            rounds = rounds.helping(helped) if helped else rounds
            self._services.play_next_round(self._match, rounds)
        else:
            self._services.play_anew(setup, after=rounds)

    def _remember(self, remedy: Remedy) -> None:
        """Only the rule, so that no handicap, starter or later board is kept with it."""
        store, setup, rounds = self._services.store, self._match.setup, self._match.rounds
        chosen = replace(rounds.chosen if rounds else setup.options, first=None)
        last = self._last_setup() or replace(setup, options=chosen)
        store.remember_setup(replace(last, options=remedy.change(last.options)))

    def _last_setup(self) -> Setup | None:
        setup = self._match.setup
        return self._services.store.last_setup(setup.options.game, min(2, len(setup.people)))

    def _handicap(self, remedy: Remedy | None) -> Choice | None:
        """For a person who came last alone."""
        match, setup = self._match, self._match.setup
        losers = [player for player in setup.options.seats if player not in self._winners]
        if not (match.awaits_next_round and losers):
            return None
        scores = [self._kit.score(match.state, player) for player in losers]
        last = losers[scores.index(min(scores))]
        if scores.count(min(scores)) > 1 or last not in setup.people:
            return None
        if not (handicap := self._kit.handicap(setup, last)):
            return None
        give = partial(self._go_on, remedy, last)
        return Choice("handicap", handicap.label, give, handicap.picture)

    def _better_rival(self) -> Choice | None:
        """The suggested one, if it is stronger after a win, or gentler after a loss."""
        setup = self._match.setup
        seats, rival = person_and_rival(setup), self._services.suggested_rival(setup)
        if not (seats and rival) or (met := setup.seat(seats[1]).level) is rival:
            return None
        if (RIVALS.index(rival) > RIVALS.index(met)) != (seats[0] in self._winners):
            return None
        label = msg("Try {rival}", rival=RIVAL_NAMES[rival])
        return Choice("next rival", label, self._meet_next_rival, rival_art(rival))

    def _meet_next_rival(self) -> None:
        """By way of the setup, which has that rival seated and may have advice about it."""
        services, setup, last = self._services, self._match.setup, self._last_setup()
        # A rematch names its starter, but only for that one game.
        first = last.options.first if last and len(last.seats) == len(setup.seats) else None
        services.store.remember_setup(replace(setup, options=replace(setup.options, first=first)))
        keep_choice_of_rival(services, setup, None)
        services.stack.go_home(then=services.game_of(self._match).setup_scene(services, people=1))
