"""Choosing a table's card, or a child's several: a kind, and then its numbers."""

from abc import abstractmethod
from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import NamedTuple

from game.art.sum_cards import FACES, card_in, draw_sum_card
from game.language.messages import Text, msg, series
from game.people.face_grid import draw_chosen_mark
from game.players.topics import topic_label
from game.rules.cards import Card, Cards, cards_of, in_school_order
from game.rules.sums import Sign
from game.scene.base import Scene, Services
from game.scene.dialog import draw_sheet
from game.ui.colours import BUTTON, INK, PAPER, WHITE, mix
from game.ui.geometry import Box, columns, grid
from game.ui.page import Action, Page, Target
from game.ui.widgets import IS_CHOSEN, button, card

# Translators: playing cards, such as "× 7", which turn the dice's number into a larger one.
# "Maps" is on the same screen, so use another word than for that.
CARDS_TITLE = msg("Cards")
CARD_KINDS = {
    Sign.TIMES: msg("Times tables"),
    Sign.PLUS: msg("Adding on"),
    Sign.MINUS: msg("Taking away"),
}
EXAMPLE = Card(Sign.TIMES, 7)
ACROSS, DOWN = 6, 2
LIFT = 6  # of a card under the pointer


class Owner(NamedTuple):
    """A seated child who has been set a card."""

    name: Text
    face: str


def draw_cards_choice(page: Page, cell: Box, chosen: Card | None, open_chooser: Action) -> None:
    """It stands among the tables, with the card that is on the table."""
    id, state = ("table", "cards"), chosen.label if chosen else ""
    face = card(
        page, cell, id, CARDS_TITLE, open_chooser, is_chosen=bool(chosen), colour=PAPER, state=state
    )
    title, picture = face.inset(top=6).cut_bottom(38)
    draw_sum_card(page, card_in(picture), chosen or EXAMPLE)
    page.text(CARDS_TITLE, title.move(0, -2), 26, INK)
    if chosen:
        draw_chosen_mark(page, face)


class _CardSheet(Scene):
    is_overlay = True
    title: Text

    def __init__(
        self,
        services: Services,
        chosen: Collection[Card],
        likely: Card | None,
        owners: Mapping[Card, Owner],
    ) -> None:
        super().__init__(services)
        self._chosen, self._likely, self._owners = set(chosen), likely, owners
        self._sign = (likely or EXAMPLE).sign

    @abstractmethod
    def _pick(self, picked: Card) -> None: ...

    def draw(self, page: Page) -> None:
        room = draw_sheet(page, 1180, 560, self.title)
        kinds, room = room.cut_top(78, gap=26)
        foot, room = room.cut_bottom(56, gap=14)
        for sign, cell in zip(CARD_KINDS, columns(kinds.centred(width=960), 3, 20), strict=True):
            self._draw_kind(page, cell, sign)
        with page.in_order(room):
            for each, cell in zip(cards_of(self._sign), grid(room, ACROSS, DOWN, 22), strict=False):
                self._draw_number(page, cell, each)
        self._draw_foot(page, foot)

    def _draw_foot(self, page: Page, foot: Box) -> None:
        button(page, foot.move_to(width=140), "back", msg("Back"), self.back)

    def _draw_kind(self, page: Page, cell: Box, sign: Sign) -> None:
        is_open, show = sign is self._sign, partial(setattr, self, "_sign", sign)
        closed = mix(page.felt, WHITE, 0.14) if page.felt else BUTTON
        face = card(
            page, cell, ("kind", sign), CARD_KINDS[sign], show, is_chosen=is_open, colour=closed
        )
        badge, title = face.inflate(-22, -22).cut_left(56, gap=6)
        page.rounded(badge, FACES[sign], 16)
        page.text(sign, badge, 46, WHITE)
        page.text(CARD_KINDS[sign], title, 26, INK if is_open else PAPER)

    def _draw_number(self, page: Page, cell: Box, each: Card) -> None:
        id, owner, pick = ("card", str(each)), self._owners.get(each), partial(self._pick, each)
        state = series(IS_CHOSEN if each in self._chosen else "", owner.name if owner else "")
        is_first = each == self._likely
        box = card_in(cell)
        page.add(Target(id, each.label, box, pick, primary=is_first, sound="place", state=state))
        face = box.move(0, -LIFT * (page.attention.hovered == id))
        draw_sum_card(page, face, each)
        if each in self._chosen:
            draw_chosen_mark(page, face)
        if owner:
            page.sprite(owner.face, face.move(8, 6).topleft, 52)


class CardChooser(_CardSheet):
    title = msg("Pick a card")

    def __init__(
        self,
        services: Services,
        chosen: Card | None,
        use: Callable[[Card], object],
        owners: Mapping[Card, Owner] | None = None,
    ) -> None:
        """It opens on a child's own card, if any has one, or else on the one that is `chosen`."""
        owners = owners or {}
        likely = chosen if chosen in owners else next(iter(owners), chosen)
        super().__init__(services, [chosen] if chosen else [], likely, owners)
        self._use = use

    def _pick(self, picked: Card) -> None:
        self.stack.pop()
        self._use(picked)


class SeveralCardsChooser(_CardSheet):
    title = msg("Pick one card or more")

    def __init__(self, services: Services, chosen: Cards, use: Callable[[Cards], object]) -> None:
        super().__init__(services, chosen, chosen[-1] if chosen else None, {})
        self._use = use

    def _draw_foot(self, page: Page, foot: Box) -> None:
        """It names what is chosen, since some of that may be of a kind that is out of sight."""
        super()._draw_foot(page, foot)
        done, rest = foot.inset(left=156).cut_right(220, gap=16)
        every, words = rest.cut_left(180, gap=16)
        kind = set(cards_of(self._sign))
        is_full = kind <= self._chosen
        label, wanted = (msg("None"), set()) if is_full else (msg("All"), self._chosen | kind)
        button(page, every, "all", label, partial(setattr, self, "_chosen", wanted))
        page.text(topic_label(in_school_order(self._chosen)), words, 28, align="right", aloud=True)
        button(page, done, "done", msg("Done"), self._finish if self._chosen else None, gold=True)

    def _pick(self, picked: Card) -> None:
        self._chosen ^= {picked}

    def _finish(self) -> None:
        self.stack.pop()
        self._use(in_school_order(self._chosen))
