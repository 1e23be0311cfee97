"""Sound, motion, dice and the window, and a second sheet for reading, seeing and one switch."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from game.art.players import shortened
from game.language.messages import Text, msg
from game.people.gate import behind_gate
from game.people.language import draw_globe
from game.saves.settings import SCAN_SECONDS, VOLUMES, Speed
from game.scene.base import Scene
from game.scene.dialog import draw_sheet
from game.ui.colours import SOFT, TABLE
from game.ui.geometry import Box, columns, rows
from game.ui.page import Guard, Page
from game.ui.widgets import CHOSEN, OFF, ON, button, choice, switch

SPEEDS = {Speed.SLOW: msg("Slow"), Speed.NORMAL: msg("Normal"), Speed.FAST: msg("Fast")}
# Translators: the settings for players who need help to read, see or use their hands.
ACCESS = msg("Accessibility")
AIDS = {
    "read_aloud": (msg("Read to me"), msg("The game says its words aloud.")),
    "high_contrast": (msg("High contrast"), msg("Strong colours and thick marks.")),
    "larger_text": (msg("Larger text"), msg("Words grow as large as they can.")),
    # Translators: a switch is one large button, for a player who can press only that.
    "one_switch": (msg("One switch"), msg("A mark moves by itself. Press Space to choose.")),
}
WIDTH, LABEL_WIDTH = 880, 240


class _Sheet(Scene):
    is_overlay = True

    def _set(self, name: str, value: Any) -> None:
        self.store.settings = replace(self.settings, **{name: value})

    def _draw_switch(self, page: Page, row: Box, name: str, label: Text, caption: Text) -> None:
        is_on = getattr(self.settings, name)
        switch(page, row, name, label, is_on, partial(self._set, name), caption)


class SettingsScene(_Sheet):
    def draw(self, page: Page) -> None:
        room = draw_sheet(page, WIDTH, 680, msg("Settings"))
        volume, music, speed, motion, numerals, fullscreen = rows(room.move_to(height=416), 6, 14)
        settings = self.settings
        _draw_level(
            page, volume, "volume", msg("Sounds"), self._heard(settings.volume), self._set_volume
        )
        _draw_level(
            page, music, "music", msg("Music"), self._heard(settings.music), self._set_music
        )
        box = _labelled(page, speed, msg("Speed"))
        choice(
            page, box, "speed", SPEEDS, settings.speed, partial(self._set, "speed"), msg("Speed")
        )
        label, caption = msg("Reduced motion"), msg("Nothing bounces, slides or flies.")
        self._draw_switch(page, motion, "reduced_motion", label, caption)
        label, caption = msg("Numerals on the dice"), msg("A 5 in place of five dots.")
        self._draw_switch(page, numerals, "numerals", label, caption)
        if self.services.window.can_be_fullscreen:
            label, caption = msg("Full screen"), msg("F11 does this too.")
            is_on, turn = self.services.window.is_fullscreen, self.services.set_fullscreen
            switch(page, fullscreen, "fullscreen", label, is_on, turn, caption)
        footnote = Box(room.x, room.bottom - 132, room.width, 56)
        if (player := self.services.player) and self.store.visit.has_passing_settings:
            self._draw_keep(page, footnote, shortened(player.name))
        else:
            page.text(self._where_games_are(), footnote, 18, SOFT, bold=False, wrap=True)
        self._draw_corners(page, room.move(0, -64).move_to(height=48))
        access, done = columns(Box(room.x, room.bottom - 60, room.width, 60), 2, 18)
        button(page, access, "access", ACCESS, self._show_access, sign="person")
        button(page, done, "done", msg("Done"), self.back, gold=True)

    def _draw_corners(self, page: Page, row: Box) -> None:
        services = self.services
        (mute, _), (globe, _) = row.cut_left(48), row.cut_right(48)
        symbol, state = ("muted", OFF) if self.settings.muted else ("sound", ON)
        button(page, mute, "mute", msg("Sound"), services.toggle_mute, symbol=symbol, state=state)
        draw_globe(page, globe, services, services.language, services.set_language)

    def _draw_keep(self, page: Page, row: Box, name: Text) -> None:
        words, key = columns(row, 2, 18)
        passing = msg("These changes are just for now.")
        page.text(passing, words, 21, SOFT, bold=False, wrap=True, aloud=True)
        keep = partial(behind_gate, self.services, self.store.visit.keep_own_settings)
        button(
            page, key.inflate(0, -6), "keep", msg("Keep for {name}", name=name), keep, sign="lock"
        )

    def _where_games_are(self) -> Text:
        storage = self.services.platform.storage
        if storage.path:
            return msg("Games are kept in {folder}", folder=storage.path)
        if storage.is_behind:
            return msg("This browser’s storage is full or switched off, so games are not saved.")
        if storage.is_lasting:
            return msg("Games are kept in this browser.")
        return msg("Games are kept in this browser, but not for good. Grown-ups shows what to do.")

    def _show_access(self) -> None:
        self.stack.push(AccessScene(self.services))

    def _heard(self, level: int) -> int:
        return 0 if self.settings.muted else level

    def _set_music(self, level: int) -> None:
        self.store.settings = replace(self.settings, music=level, muted=False)

    def _set_volume(self, volume: int) -> None:
        self.store.settings = replace(self.store.settings, volume=volume, muted=False)
        self.services.audio.play("claim")


class AccessScene(_Sheet):
    def draw(self, page: Page) -> None:
        room = draw_sheet(page, WIDTH, 640, ACCESS)
        *cells, pace = rows(room.move_to(height=430), len(AIDS) + 1, 18)
        for cell, (name, (label, caption)) in zip(cells, AIDS.items(), strict=True):
            self._draw_switch(page, cell, name, label, caption)
        # Translators: for how long the mark of "One switch" stays on each thing.
        label, labels = msg("Seconds a step"), {seconds: str(seconds) for seconds in SCAN_SECONDS}
        box = _labelled(page, pace.inflate(0, -12), label)
        choose = partial(self._set, "scan_seconds")
        choice(page, box, "scan_seconds", labels, self.settings.scan_seconds, choose, label)
        done = Box(room.x, room.bottom - 60, room.width, 60)
        button(page, done, "done", msg("Done"), self.back, gold=True)


def _draw_level(
    page: Page, row: Box, id: str, label: Text, level: int, choose: Callable[[int], None]
) -> None:
    box = _labelled(page, row, label)
    now = msg("level {number} of {count}", number=level, count=VOLUMES[-1])
    for sign, x, step in (("−", box.x, -1), ("+", box.right - 64, 1)):
        key, turn = (
            box.move_to(x=x, width=64),
            partial(choose, min(VOLUMES[-1], max(0, level + step))),
        )
        button(
            page, key, (id, step), sign, turn, about=label, state=now, guard=Guard.NONE, sound=None
        )
    for step, bar in enumerate(columns(box.inflate(-164, 0), VOLUMES[-1], 10), start=1):
        height = 12 + 3.6 * step
        bar = Box(bar.x, bar.bottom - height, bar.width, height)
        page.rounded(bar, CHOSEN if step <= level else TABLE, 6)


def _labelled(page: Page, row: Box, label: Text) -> Box:
    page.text(label, Box(row.x + 10, row.y, LABEL_WIDTH - 20, row.height), 23, align="left")
    return Box(row.x + LABEL_WIDTH, row.y + 3, row.width - LABEL_WIDTH, row.height - 8)
