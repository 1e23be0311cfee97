"""Asking how a class list is spelled, when its file does not say which encoding it is in."""

from collections.abc import Callable, Sequence
from functools import partial

from game.language.messages import listed, msg
from game.saves.people.class_lists import MOST_READINGS, Reading, telling_names
from game.ui.colours import SOFT
from game.ui.geometry import Box, columns, rows
from game.ui.page import Page
from game.ui.widgets import card

NAMES_SHOWN = MOST_READINGS - 1  # enough to set a reading apart from each of the others


def draw_readings(
    page: Page, room: Box, readings: Sequence[Reading], pick: Callable[[Reading], None]
) -> None:
    question, room = room.cut_top(48)
    why, room = room.cut_top(34, 16)
    page.text(msg("Which names are spelled correctly?"), question, 31, aloud=True)
    cause = msg("The letters in this file can be read in more than one way.")
    page.text(cause, why, 21, SOFT, bold=False, aloud=True)
    places = zip(readings, rows(room, MOST_READINGS, 14), strict=False)
    for number, (reading, box) in enumerate(places):
        names = telling_names(reading, readings, NAMES_SHOWN)
        face = card(page, box, ("reading", number), listed(names), partial(pick, reading))
        cells = columns(face.inset(left=24, right=24), len(names), 24)
        for name, cell in zip(names, cells, strict=True):
            page.text(name, cell, 29)
