"""A Dice Duel at a stop, and the way past it for a child who wants no clock."""

from dataclasses import replace
from functools import partial

from game.art.pictograms import ARROW
from game.journey.art.signs import sign_of
from game.journey.plan import Tug, land_of
from game.journey.progress import JourneyProgress
from game.journey.sheets import BriefingScene
from game.journey.stars import TO_THE_END, TRAVELLER
from game.language.messages import Text, msg
from game.play.kit import GameServices
from game.play.prize import Choice
from game.solo.duel.lineup import against_rival
from game.solo.duel.rules import STEPS, Duel
from game.solo.duel.screen import DuelScene

TERMS = (TO_THE_END, msg("Win the tug of war"), msg("Pull the star all the way to you"))


def duel_stars(duel: Duel) -> int:
    return 1 + (duel.winner == TRAVELLER) + (duel.lead(TRAVELLER) >= STEPS)


def offer_duel(services: GameServices, stop: Tug, title: Text) -> None:
    journey = JourneyProgress(services.store)

    def keep_stars(duel: Duel) -> Choice:
        journey.finish(stop, duel_stars(duel))
        return Choice("go on", msg("Go on"), services.stack.pop, ARROW)

    def begin() -> None:
        terms = against_rival(services, land_of(stop).rival, services.sum_kind)
        lineup = replace(terms, on_result=keep_stars)
        services.stack.push(DuelScene(services, lineup))

    pass_by = None if journey.has_passed(stop) else partial(journey.finish, stop, 0)
    services.stack.push(BriefingScene(services, title, sign_of(stop), TERMS, begin, pass_by))
