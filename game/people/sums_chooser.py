"""Which sums a grown-up gives: as children's own, or for a task."""

from collections.abc import Callable, Collection
from functools import partial

from game.language.messages import Text, msg, series
from game.people.card_chooser import CARD_KINDS, CARDS_TITLE, SeveralCardsChooser
from game.players.topics import Topic, cards_in, topic_label
from game.rules.sums import SumKind
from game.rules.tables import TABLES
from game.scene.base import Scene, Services
from game.scene.dialog import draw_sheet
from game.ui.geometry import Box, grid
from game.ui.page import Page
from game.ui.widgets import button, option

ACROSS, DOWN = 2, 4


class SumsChooser(Scene):
    """One tap chooses, and closes it. `neither` names the choice of None."""

    is_overlay = True

    def __init__(
        self,
        services: Services,
        neither: Text,
        chosen: Collection[Topic | None],
        use: Callable[[Topic | None], object],
    ) -> None:
        super().__init__(services)
        self._neither, self._chosen, self._use = neither, chosen, use

    def draw(self, page: Page) -> None:
        foot, room = draw_sheet(page, 1000, 660, msg("Which sums?")).cut_bottom(56, gap=24)
        cards, room = room.cut_bottom(78, gap=16)
        for kind, cell in zip((*SumKind, None), grid(room, ACROSS, DOWN, 16), strict=True):
            label, example = (kind.label, _caption(kind)) if kind else (self._neither, "")
            pick, is_chosen = partial(self._pick, kind), kind in self._chosen
            option(page, cell, ("sums", kind), label, pick, chosen=is_chosen, caption=example)
        self._draw_cards(page, cards)
        button(page, foot.cut_left(200)[0], "cancel", msg("Cancel"), self.back)

    def _draw_cards(self, page: Page, box: Box) -> None:
        own = next(filter(None, map(cards_in, self._chosen)), ())
        caption = topic_label(own) if own else series(*CARD_KINDS.values())
        ask = partial(self.stack.push, SeveralCardsChooser(self.services, own, self._pick))
        option(page, box, ("sums", "cards"), CARDS_TITLE, ask, chosen=bool(own), caption=caption)

    def _pick(self, topic: Topic | None) -> None:
        self.stack.pop()
        self._use(topic)


def _caption(kind: SumKind) -> Text:
    """With the name of the level that has these sums, if one does."""
    levels = (table.title for table in TABLES.values() if table.sums is kind)
    return series(*levels, kind.facts.example)
