"""Tapping in the faces of real dice."""

from collections.abc import Sequence
from functools import partial

from game.art.dice import TILTS, DiceView
from game.language.messages import msg, series
from game.rules.core import FACES
from game.ui.colours import GOLD, PAPER
from game.ui.geometry import Box, Point, around, columns
from game.ui.page import Guard, Page, Target
from game.ui.widgets import keycap


class RealDiceEntry:
    def __init__(self, count: int, faces: Sequence[int] = ()) -> None:
        self.count = count
        self._faces: list[int | None] = [*faces] or [None] * count

    @property
    def dice(self) -> tuple[int, ...] | None:
        """The faces, once all are in."""
        known = tuple(face for face in self._faces if face)
        return known if len(known) == len(self._faces) else None

    def draw_slots(self, page: Page, dice: DiceView, places: Sequence[Point], side: float) -> None:
        """The faces so far, and a ring where the next will go. A tap takes one out again."""
        filled = [slot for slot, face in enumerate(self._faces) if face]
        page.say(series(*(str(face) for face in self._faces if face)))
        for slot, (face, place) in enumerate(zip(self._faces, places, strict=True)):
            if face is None:
                if slot == self._faces.index(None):
                    dice.slot(place, side, PAPER)
                continue
            dice.die(face, place, side, TILTS[slot])
            keys = ("backspace",) if slot == filled[-1] else ()
            remove = partial(self._faces.__setitem__, slot, None)
            page.add(
                Target(
                    ("slot", slot),
                    msg("Take out the {face}", face=face),
                    around(place, side),
                    remove,
                    keys,
                    sound="click",
                    state=msg("die {number}", number=slot + 1),  # two may show the same face
                )
            )

    def draw_pad(self, page: Page, dice: DiceView, box: Box) -> None:
        with page.in_order(box):
            for face, cell in zip(FACES, columns(box, len(FACES), 10), strict=True):
                self._draw_key(page, dice, face, cell)

    def _draw_key(self, page: Page, dice: DiceView, face: int, cell: Box) -> None:
        side, name = min(cell.size), ("face", face)
        is_next = face == 1 and self.dice is None
        tap = partial(self._tap, face)
        target = around(cell.center, side)
        page.add(
            Target(
                name,
                msg("I rolled a {face}", face=face),
                target,
                tap,
                (str(face),),
                is_next,
                guard=Guard.NONE,
                sound="pick",
            )
        )
        key = keycap(page, name, target, PAPER if self.dice else GOLD)
        dice.die(face, key.center, side * 0.7)

    def _tap(self, face: int) -> None:
        """With every slot full, a tap corrects the last."""
        self._faces[self._faces.index(None) if None in self._faces else -1] = face
