"""The choice in setup that brings each land's map or rocks into an ordinary match."""

from dataclasses import replace
from typing import ClassVar, NamedTuple

from game.engine.setup import RIVAL_NAMES
from game.language.messages import Message, Text
from game.people.face_grid import draw_chosen_mark
from game.play.kit import FARM, GameServices
from game.play.setup.seating import Choices, Seating
from game.ui.geometry import Box
from game.ui.page import Page
from game.ui.widgets import OFF, ON, button


class LandsOffer(NamedTuple):
    """A game's own words for it."""

    label: Text
    picture: str
    among_people: Text
    at_a_rivals: Message  # takes a `rival`
    at_the_farm: Text
    with_its_own: Text


class LandsChoice(Seating[Choices]):
    """A map that came with a setup shows as this choice, and stays until that is turned off."""

    lands: ClassVar[LandsOffer | None] = None

    def __init__(self, services: GameServices, usual: Choices, people: int) -> None:
        super().__init__(services, usual, people)
        if self.setup.visits_lands:  # it may have been remembered in the last game's land
            self.setup = replace(self.setup, options=services.without_land(self.options))

    @property
    def has_own_land(self) -> bool:
        return bool(self.services.without_land(self.options) != self.options)

    def visit_lands(self, wanted: bool) -> None:
        plain = self.services.without_land(self.options)
        self.setup = replace(self.setup, options=plain, visits_lands=wanted)

    def about_lands(self) -> Text:
        setup, offer = self.setup, self.lands
        if not (offer and (setup.visits_lands or self.has_own_land)):
            return ""
        if not setup.visits_lands:
            return offer.with_its_own
        if setup.has_rounds or len(setup.people) == len(setup.seats):
            return offer.among_people
        land = self.services.land_of(setup)
        return (
            offer.at_the_farm if land is FARM else offer.at_a_rivals.filled(rival=RIVAL_NAMES[land])
        )

    def draw_lands_choice(self, page: Page, box: Box) -> None:
        if offer := self.lands:
            is_on = self.setup.visits_lands or self.has_own_land

            def turn() -> None:
                self.visit_lands(not is_on)

            state = ON if is_on else OFF
            button(page, box, "lands", offer.label, turn, picture=offer.picture, state=state)
            if is_on:
                draw_chosen_mark(page, box.inflate(-2, 2).move(0, 2))
