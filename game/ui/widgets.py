"""Buttons, choices and switches. Each draws itself and adds its target to the page."""

from collections.abc import Callable, Hashable, Mapping
from functools import partial
from typing import TypeVar

from game.language.messages import Text, msg, plural, series
from game.ui.canvas import Canvas
from game.ui.colours import (
    BLACK,
    BUTTON,
    GOLD,
    INK,
    PANEL,
    PAPER,
    SOFT,
    TABLE,
    THICK_FOCUS,
    WHITE,
    is_dark,
    mix,
)
from game.ui.geometry import BUTTON_RADIUS, PANEL_RADIUS, Box, Point, around, columns
from game.ui.icons import icon
from game.ui.page import Action, Guard, Page, Target

# Translators: said after the name of a switch.
ON = msg("on")
# Translators: said after the name of a switch.
OFF = msg("off")
# Translators: said after the name of the one that is picked, out of several.
IS_CHOSEN = msg("chosen")
# Translators: said of a square or a space that the game has lit up.
LIT = msg("lit")
# Translators: said of a stop on the Journey, or a hat, that is still to be earned.
LOCKED = msg("locked")
# Translators: said of a text field or a square with nothing in it.
EMPTY = msg("empty")


Value = TypeVar("Value")

DEPTH = 5
CHOSEN = "#dfe3ff"
RESTING = mix(PANEL, BUTTON, 0.3)  # a button that cannot be used just now
RESTING_CREAM = "#d6cdbd"
ON_CREAM = "#eadfc8"  # a button or a hollow on a cream plate


def count_stars(count: int) -> Text:
    return plural("{count} star", "{count} stars", count)


def standalone(label: Text, about: Text) -> Text:
    """A label such as "Delete" needs to say what it is about, for a player who cannot see."""
    return msg("{about}: {label}", about=about, label=label) if about else label


def button(
    page: Page,
    box: Box,
    id: Hashable,
    label: Text,
    action: Action | None,
    *,
    gold: bool = False,
    colour: str = "",
    keys: tuple[str, ...] = (),
    caption: Text = "",
    symbol: str = "",
    picture: str = "",
    sign: str = "",
    about: Text = "",
    state: Text = "",
    guard: Guard = Guard.FULL,
    primary: bool | None = None,
    sound: str | None = "click",
    wrap: bool = False,
) -> None:
    """With no action it rests. A picture goes beside the label. In a land it is cream.

    `symbol` and `sign` name icons: a symbol replaces the label, and a sign goes beside it.
    """
    colour = GOLD if gold else colour or (PAPER if page.felt else BUTTON)
    if action is None:
        face = box.move(0, DEPTH / 2)
        page.rounded(face, RESTING_CREAM if page.felt else RESTING, BUTTON_RADIUS)
        ink = mix(INK, RESTING_CREAM, 0.24) if page.felt else mix(SOFT, PANEL, 0.16)
    else:
        is_first = gold if primary is None else primary
        name, state = standalone(label, about), state or caption
        page.add(Target(id, name, box, action, keys, is_first, guard, sound=sound, state=state))
        face = keycap(page, id, box, colour)
        ink = PAPER if is_dark(colour) else INK
    size = min(27 if gold else 23, box.height * 0.47)
    words = face.inflate(-min(20, box.width * 0.2), 0)
    if picture:
        side = min(box.height * 0.84, box.width * 0.3)
        wanted = max(page.width_of(label, size), page.width_of(caption, 17) if caption else 0)
        centre, words = _side_by_side(words, side, wanted)
        page.sprite(picture, centre, side, opacity=1 if action else 0.4)
    line = words
    if caption:
        size, line = min(size, 24), words.move(0, -box.height * 0.17)
    if sign:
        side = min(box.height * (0.46 if caption else 0.68), box.width * 0.24)
        centre, line = _side_by_side(line, side, page.width_of(label, size))
        page.sprite(icon(sign, ink), centre, side)
    if symbol:
        page.sprite(icon(symbol, ink), face.center, box.height * 0.62)
        return
    page.text(label, line, size, ink, wrap=wrap)
    if caption:
        page.text(caption, words.move(0, box.height * 0.24), 17, ink, bold=False)


def _side_by_side(room: Box, side: float, wanted: float) -> tuple[Point, Box]:
    """The middle of a picture and the box of the words after it, centred together."""
    width = min(room.width - side - 6, wanted + 8)
    left = room.centerx - (side + 6 + width) / 2
    return (left + side / 2, room.centery), room.move_to(x=left + side + 6, width=width)


def keycap(page: Page, id: Hashable, box: Box, colour: str, radius: float = BUTTON_RADIUS) -> Box:
    """A slab that lightens under the pointer and sinks when pressed. Returns its face."""
    if page.attention.hovered == id:
        colour = mix(colour, WHITE, 0.1)
    sunk = DEPTH - 1 if page.attention.pressed == id else 0
    face = box.move(0, sunk)
    page.slab(face, colour, radius, DEPTH - sunk)
    return face


def option(
    page: Page,
    box: Box,
    id: Hashable,
    label: Text,
    action: Action,
    *,
    chosen: bool,
    caption: Text = "",
    about: Text = "",
) -> None:
    """One of a set. The chosen one is light and the others dark, so it shows in grey too."""
    name, state = standalone(label, about), partial(series, IS_CHOSEN if chosen else "", caption)
    page.add(Target(id, name, box, action, guard=Guard.NONE, sound="click", state=state))
    light, dark = (PAPER, mix(page.felt, WHITE, 0.14)) if page.felt else (CHOSEN, BUTTON)
    words = keycap(page, id, box, light if chosen else dark).inflate(-16, 0)
    ink = INK if chosen else PAPER
    if caption:
        page.text(label, words.move(0, -box.height * 0.2), 22, ink)
        page.text(caption, words.move(0, box.height * 0.22), 18, ink, bold=False)
    else:
        page.text(label, words, 21, ink)


def choice(
    page: Page,
    box: Box,
    id: Hashable,
    labels: Mapping[Value, Text],
    chosen: Value,
    choose: Callable[[Value], object],
    about: Text = "",
) -> None:
    for cell, (value, label) in zip(columns(box, len(labels), 8), labels.items(), strict=True):
        action = partial(choose, value)
        option(page, cell, (id, value), label, action, chosen=value == chosen, about=about)


def stepper(
    page: Page,
    box: Box,
    id: Hashable,
    labels: Mapping[Value, Text],
    chosen: Value,
    choose: Callable[[Value], object],
    about: Text,
) -> None:
    """One of many, with an arrow at each end to go through them."""
    values = list(labels)
    page.rounded(box.inflate(-152, 0), TABLE, BUTTON_RADIUS)
    page.text(labels[chosen], box.inflate(-176, 0), 23)
    ends = (("previous", msg("Previous"), -1, box.x), ("next", msg("Next"), 1, box.right - 68))
    for symbol, label, step, x in ends:
        value = values[(values.index(chosen) + step) % len(values)]
        key, action = box.move_to(x=x, width=68), partial(choose, value)
        now = standalone(labels[chosen], about)
        button(page, key, (id, symbol), label, action, symbol=symbol, state=now, guard=Guard.NONE)


def card(
    page: Page,
    box: Box,
    id: Hashable,
    label: Text,
    action: Action,
    *,
    is_chosen: bool = False,
    is_empty: bool = False,
    colour: str = "",
    state: Text = "",
) -> Box:
    """A panel to press. Returns its face, for the caller to draw on."""
    told = partial(series, IS_CHOSEN if is_chosen else "", state)
    page.add(Target(id, label, box, action, radius=PANEL_RADIUS, sound="click", state=told))
    if is_empty:
        page.outline(box, SOFT if page.attention.hovered == id else BUTTON, PANEL_RADIUS)
        return box
    light = PAPER if page.felt else CHOSEN
    return keycap(page, id, box, light if is_chosen else colour or page.felt or PANEL, PANEL_RADIUS)


def switch(
    page: Page,
    box: Box,
    id: Hashable,
    label: Text,
    is_on: bool,
    turn: Callable[[bool], object],
    caption: Text = "",
) -> None:
    state = partial(series, ON if is_on else OFF, caption)
    page.add(Target(id, label, box, partial(turn, not is_on), sound="click", state=state))
    track = Box(box.x + 10, box.centery - 19, 72, 38)
    page.rounded(track, CHOSEN if is_on else TABLE, 19)
    page.outline(track, CHOSEN if is_on or page.attention.hovered == id else BUTTON, 19, 3)
    knob = around((track.centerx + (17 if is_on else -17), track.centery), 28)
    page.rounded(knob, INK if is_on else SOFT, 14)
    if is_on:
        page.sprite(icon("tick", CHOSEN), knob.center, 20)
    words = Box(track.right + 16, box.y, box.right - track.right - 24, box.height)
    page.text(label, words.move(0, -15 if caption else 0), 23, align="left")
    if caption:
        page.text(caption, words.move(0, 15), 18, SOFT, bold=False, align="left")


def focus_ring(canvas: Canvas, box: Box, radius: float) -> None:
    ring = box.inflate(12, 16).move(0, 2)
    if canvas.has_thick_marks:
        canvas.outline(ring.inflate(18, 16), BLACK, radius + 15, 18)
        canvas.outline(ring.inflate(10, 8), THICK_FOCUS, radius + 11, 10)
    else:
        canvas.outline(ring.inflate(4, 4), TABLE, radius + 8, 8)
        canvas.outline(ring, WHITE, radius + 6, 4)
