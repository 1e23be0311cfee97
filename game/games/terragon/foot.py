"""What stands under the island: real dice, or a note, and the button that goes round a loop."""

from game.art.furniture import draw_plate
from game.games.terragon.layout import NOTE, SIDES
from game.games.terragon.loop import loops_in
from game.games.terragon.moves import PlacingArea
from game.games.terragon.standstill import Standstill
from game.games.terragon.views.table import LOOP
from game.language.messages import msg
from game.play.area import Note, draw_note
from game.rules.core import leader, other
from game.rules.terragon import Terragon
from game.ui.colours import BUTTON, INK
from game.ui.geometry import Box
from game.ui.page import Page
from game.ui.widgets import button

LOOP_BUTTON_WIDTH = 180


def draw_foot(page: Page, area: PlacingArea, note: Note, shown: Terragon) -> None:
    """`shown` is the position that is on the screen, which may be one tile behind."""
    standstill = Standstill.coming(shown)
    if standstill:
        standstill.draw_countdown(page, SIDES[other(shown.mover)].tray, area.names)
    if area.real_dice_entry and shown is area.state:
        pad = NOTE.centred(width=500)
        draw_plate(page, pad, page.seats.of(shown.mover).tray)
        area.real_dice_entry.draw_pad(page, area.scene.dice_view(page), pad.inflate(-24, -6))
        return
    if note.is_for_the_ear:
        (page.say_once if note.is_routine else page.say)(note.text)
        note = Note("")
    if not (note.action or note.is_urgent):
        if standstill:
            note = Note(standstill.tell())
        elif shown.turn and loops_in(shown):
            named = msg("A loop! One tile in, one tile back.")
            note = Note(named, is_routine=True)
    if note.action or page.words(note.text):
        _draw_note(page, area, note)


def _draw_note(page: Page, area: PlacingArea, note: Note) -> None:
    beside = LOOP_BUTTON_WIDTH if area.way_round and area.is_roll_seen else 0
    width = NOTE.width if note.action else page.width_of(note.text, 23) + 60 + beside
    plate = NOTE.centred(width=min(NOTE.width, width))
    draw_plate(page, plate)
    words = plate.inset(left=20, right=8 if note.action or beside else 20)
    if beside:
        key, words = words.cut_right(beside, gap=10)
        _draw_loop_button(page, area, key.centred(height=52).move(0, -2))
    draw_note(page, words, note, INK)


def _draw_loop_button(page: Page, area: PlacingArea, box: Box) -> None:
    """It is not gold if it leads to a standstill that the mover would lose, or misses a double."""
    state = area.state
    is_a_rescue = state.captures_needed and state.turns_to_standstill > 1
    is_behind = leader(*state.points) == other(state.mover) and not is_a_rescue
    has_double = any(len(state.captures(space)) > 1 for space in area.draft.legal)
    is_gold = not (is_behind or has_double or area.turns.hint)
    # Translators: a button that plays all the tiles of a turn in the loop.
    label = msg("Go round")
    button(
        page,
        box,
        "loop",
        label,
        area.go_round,
        gold=is_gold,
        colour=BUTTON,
        picture=LOOP,
        keys=("l",),
    )
