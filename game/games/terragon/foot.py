"""What stands along the foot of the island: the standstill's meter, and a note or real dice."""

from typing import cast

from game.art.furniture import draw_plate
from game.games.terragon.layout import NOTE, STANDSTILL
from game.games.terragon.moves import PlacingArea
from game.games.terragon.standstill import Standstill
from game.play.area import Note, draw_note
from game.rules.terragon import Place, Terragon
from game.ui.colours import INK
from game.ui.page import Page


def draw_foot(page: Page, area: PlacingArea, note: Note) -> None:
    """What is for the next turn waits until the last tile has had its moment."""
    is_turn_ending = area.moments.player not in (None, area.state.turn)
    state = cast(Terragon, area.match.states[-2]) if is_turn_ending else area.state
    if standstill := Standstill.coming(state):
        standstill.draw(page, STANDSTILL, area.names)
    if area.real_dice_entry and not is_turn_ending:
        pad = NOTE.centred(width=500)
        draw_plate(page, pad, page.seats.of(state.mover).tray)
        area.real_dice_entry.draw_pad(page, area.scene.dice_view(page), pad.inflate(-24, -6))
    elif note.is_for_the_ear:
        page.say(note.text)
    elif note.is_routine and _has_mover_placed(area):
        page.say_once(note.text)
    elif note.action or page.words(note.text):
        width = NOTE.width if note.action else page.width_of(note.text, 23) + 60
        plate = NOTE.centred(width=min(NOTE.width, width))
        draw_plate(page, plate)
        draw_note(page, plate.inset(left=20, right=8 if note.action else 20), note, INK)


def _has_mover_placed(area: PlacingArea) -> bool:
    """They then need no telling how."""
    steps, mover = zip(area.match.states, area.match.steps, strict=False), area.state.turn
    return any(before.turn == mover and isinstance(step.event, Place) for before, step in steps)
