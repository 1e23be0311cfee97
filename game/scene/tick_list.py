"""A list in which a grown-up ticks things, and then does one thing with all that are ticked."""

from collections.abc import Callable, Collection, Hashable, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from game.language.messages import Text, msg, series
from game.scene.base import Scene, Services
from game.scene.frame import HEADLINE, column
from game.ui.colours import INK, PAPER, SOFT
from game.ui.geometry import Box, around, columns, grid
from game.ui.icons import icon
from game.ui.page import Action, Page
from game.ui.pager import Pager
from game.ui.widgets import button, card

Item = TypeVar("Item", bound=Hashable)

NOTE, _rest = column(1200, top=84, bottom=32).cut_top(64, gap=12)
FOOT, LIST = _rest.cut_bottom(62, gap=22)
ACROSS, DOWN = 2, 5


class Question(NamedTuple):
    title: Text
    note: Text
    yes: Callable[[int], Text]  # for so many ticks
    no: Text
    destroys: bool = False  # then "no" is the gold answer


class TickScene(Scene, Generic[Item]):
    """`describe` gives an item's title and caption. Either answer leads on to `then`."""

    def __init__(
        self,
        services: Services,
        question: Question,
        items: Sequence[Item],
        ticked: Collection[Item],
        describe: Callable[[Item], tuple[Text, Text]],
        use: Callable[[list[Item]], object],
        then: Action = lambda: None,
    ) -> None:
        super().__init__(services)
        self._question, self._items, self._describe = question, items, describe
        self._use, self._then = use, then
        self._ticked = set(ticked)
        self._pager = Pager("items", ACROSS * DOWN)

    def back(self) -> None:
        self.stack.pop()
        self._then()

    def draw(self, page: Page) -> None:
        question, count = self._question, len(self._ticked)
        page.heading(question.title, HEADLINE, 36)
        page.text(question.note, NOTE, 22, SOFT, bold=False, wrap=True, aloud=True)
        every, pager, no, yes = columns(FOOT, 4, 16)
        start = self._pager.draw(page, pager, len(self._items))
        places = range(start, len(self._items))
        for place, cell in zip(places, grid(LIST, ACROSS, DOWN, 12), strict=False):
            self._draw_item(page, cell, place)
        if len(self._items) > 1:
            label = msg("Tick none") if count else msg("Tick all")
            button(page, every, "every", label, self._tick_all_or_none)
        button(page, no, "keep", question.no, self.back, gold=question.destroys)
        confirm = self._confirm if count else None
        button(page, yes, "confirm", question.yes(count), confirm, gold=not question.destroys)

    def _draw_item(self, page: Page, box: Box, place: int) -> None:
        item = self._items[place]
        (title, caption), is_ticked = self._describe(item), item in self._ticked
        label, toggle = series(str(place + 1), title, caption), partial(self._toggle, item)
        face = card(page, box, ("item", place), label, toggle, is_chosen=is_ticked)
        mark = around((face.x + 34, face.centery), 30)
        if is_ticked:
            page.sprite(icon("tick", INK), mark.center, mark.width)
        else:
            page.outline(mark, SOFT, 8, 2)
        words = Box(face.x + 66, face.y + 6, face.width - 82, 34)
        page.text(title, words, 23, INK if is_ticked else PAPER, align="left")
        page.text(
            caption, words.move(0, 30), 18, INK if is_ticked else SOFT, bold=False, align="left"
        )

    def _toggle(self, item: Item) -> None:
        self._ticked ^= {item}

    def _tick_all_or_none(self) -> None:
        self._ticked = set() if self._ticked else set(self._items)

    def _confirm(self) -> None:
        self.stack.pop()
        self._use([item for item in self._items if item in self._ticked])
        self._then()
