"""Sound, motion, dice and the window."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.language.messages import Text, msg
from game.saves.settings import VOLUMES, Speed
from game.screens.base import Scene
from game.screens.dialog import draw_sheet
from game.ui.page import Guard, Page
from game.ui.theme import SOFT, TABLE, Box, columns, rows
from game.ui.widgets import CHOSEN, button, choice, switch

SPEEDS = {Speed.SLOW: msg("Slow"), Speed.NORMAL: msg("Normal"), Speed.FAST: msg("Fast")}
LABEL_WIDTH = 150


class SettingsScene(Scene):
    is_overlay = True

    def draw(self, page: Page) -> None:
        room = draw_sheet(page, 760, 680, msg("Settings"))
        volume, music, speed, motion, numerals, fullscreen = rows(room.move_to(height=416), 6, 14)
        _draw_level(
            page,
            volume,
            "volume",
            msg("Sounds"),
            self._heard(self.settings.volume),
            self._set_volume,
        )
        _draw_level(
            page, music, "music", msg("Music"), self._heard(self.settings.music), self._set_music
        )
        box = _labelled(page, speed, msg("Speed"))
        choice(page, box, "speed", SPEEDS, self.settings.speed, self._set_speed)
        self._draw_switches(page, motion, numerals, fullscreen)
        footnote = Box(room.x, room.bottom - 132, room.width, 56)
        where = msg("Games are kept in {folder}", folder=self.store.folder)
        page.text(where, footnote, 18, SOFT, bold=False, wrap=True)
        done = Box(room.x, room.bottom - 60, room.width, 60)
        button(page, done, "done", msg("Done"), self.back, gold=True)

    def _draw_switches(self, page: Page, motion: Box, numerals: Box, fullscreen: Box) -> None:
        label, caption = msg("Reduced motion"), msg("Nothing bounces, slides or flies.")
        is_on = self.settings.reduced_motion
        switch(page, motion, "reduced_motion", label, is_on, self._set_reduced_motion, caption)
        label, caption = msg("Numerals on the dice"), msg("A 5 in place of five dots.")
        is_on = self.settings.numerals
        switch(page, numerals, "numerals", label, is_on, self._set_numerals, caption)
        label, caption = msg("Full screen"), msg("F11 does this too.")
        is_on = self.services.window.is_fullscreen
        switch(page, fullscreen, "fullscreen", label, is_on, self.services.set_fullscreen, caption)

    def _set_speed(self, speed: Speed) -> None:
        self.store.settings = replace(self.settings, speed=speed)

    def _set_reduced_motion(self, is_on: bool) -> None:
        self.store.settings = replace(self.settings, reduced_motion=is_on)

    def _set_numerals(self, is_on: bool) -> None:
        self.store.settings = replace(self.settings, numerals=is_on)

    def _heard(self, level: int) -> int:
        return 0 if self.settings.muted else level

    def _set_music(self, level: int) -> None:
        self.store.settings = replace(self.settings, music=level, muted=False)

    def _set_volume(self, volume: int) -> None:
        self.store.settings = replace(self.store.settings, volume=volume, muted=False)
        self.services.sound("claim")


def _draw_level(
    page: Page, row: Box, id: str, label: Text, level: int, choose: Callable[[int], None]
) -> None:
    box = _labelled(page, row, label)
    for sign, x, step in (("−", box.x, -1), ("+", box.right - 64, 1)):
        key, turn = (
            box.move_to(x=x, width=64),
            partial(choose, min(VOLUMES[-1], max(0, level + step))),
        )
        button(page, key, (id, step), sign, turn, about=label, guard=Guard.NONE, sound=None)
    for step, bar in enumerate(columns(box.inflate(-164, 0), VOLUMES[-1], 10), start=1):
        height = 12 + 3.6 * step
        bar = Box(bar.x, bar.bottom - height, bar.width, height)
        page.rounded(bar, CHOSEN if step <= level else TABLE, 6)


def _labelled(page: Page, row: Box, label: Text) -> Box:
    page.text(label, Box(row.x + 10, row.y, LABEL_WIDTH, row.height), 23, align="left")
    return Box(row.x + LABEL_WIDTH, row.y + 3, row.width - LABEL_WIDTH, row.height - 8)
