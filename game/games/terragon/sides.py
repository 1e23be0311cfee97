"""Each player's side of the table: their character, their rack, and in their turn the die."""

from collections import Counter
from functools import partial

from game.art.characters import draw_bubble, draw_character
from game.art.furniture import draw_plate
from game.art.scoreboard import draw_score_plate
from game.games.terragon import by_ear, words
from game.games.terragon.animation import AnimatedArea
from game.games.terragon.layout import SIDES
from game.games.terragon.views import tray
from game.games.terragon.views.rack import RackView
from game.language.messages import series
from game.rules.core import Expects, Player, Roll
from game.rules.terragon import COLOUR_NAMES, Colour
from game.ui.geometry import Point
from game.ui.page import Guard, Page, Target
from game.ui.widgets import IS_CHOSEN


def add_colours(page: Page, area: AnimatedArea, rack: RackView) -> None:
    """A target for each colour in the mover's rack."""
    for key, (colour, count) in enumerate(Counter(area.state.hand).items(), start=1):
        is_chosen = colour is area.draft.colour
        page.add(
            Target(
                ("colour", colour),
                COLOUR_NAMES[colour],
                rack.rack.box_of(colour),
                partial(area.pick_colour, colour),
                (str(key),),
                guard=Guard.NONE,
                contains=partial(rack.has_at, colour),
                draggable=True,
                sound="pick",
                state=series(by_ear.count_tiles(count), IS_CHOSEN if is_chosen else ""),
            )
        )


def draw_side(
    page: Page, area: AnimatedArea, player: Player, rack: RackView, looks_at: Point
) -> None:
    side, state, is_roll_seen = SIDES[player], area.state, area.is_roll_seen
    is_placing = state.turn == player and state.expects is Expects.MOVE and is_roll_seen
    entry, figure = area.entry(player, len(rack.places)), side.character
    draw_character(page, entry.character, (figure.centerx, figure.bottom), figure.height, looks_at)
    rack.draw(page, area.draft.colour if is_placing else None, _just_won(area, player))
    if is_placing and page.attention.by_keys and area.turns.person_must(Expects.MOVE):
        rack.draw_keys(page)
    if warning := words.hand_warning(state, player, is_roll_seen):
        rack.draw_danger(page, warning)
    draw_score_plate(page, side.plate, entry)
    draw_bubble(page, entry.character.words, side.speech, (figure.centerx, figure.y + 70))


def _just_won(area: AnimatedArea, player: Player) -> Counter[Colour]:
    """The tiles in hand that the latest turn captured, until the next roll. Not a loop's."""
    latest = None if area.has_just_looped else area.turns.latest_turn
    if not latest or latest[0].mover != player or isinstance(area.match.steps[-1].event, Roll):
        return Counter()
    kept = Counter(latest[0].hand) - Counter(move.colour for move in area.latest_moves)
    return Counter(area.state.hands[player - 1]) - kept


def draw_tray(page: Page, area: AnimatedArea) -> None:
    """It stays on the mover's side until their last tile has had its moment."""
    state, player = area.state, area.shown_mover
    box, dice = SIDES[player].tray, area.scene.dice_view(page)
    last = area.match.steps[-1].event if area.match.steps else None
    if state.outcome and isinstance(last, Roll):  # and no tile fitted
        [face] = last.dice
        page.moving(_draw_roll, page, area, face, face, face)
    elif state.turn != player:
        if area.moments.player and (latest := area.turns.latest_turn):
            [face] = latest[0].dice
            unplaced = face - len(latest[1])  # by a player who has lost
            page.moving(_draw_roll, page, area, face, unplaced, unplaced)
    elif state.dice:
        page.moving(_draw_roll, page, area, state.dice[0], state.to_place, state.captures_needed)
    elif entry := area.real_dice_entry:
        draw_plate(page, box, page.seats.of(player).tray)
        entry.draw_slots(page, dice, [tray.die_place(box)], tray.DIE_SIDE)
        area.draw_roll_button(page, box.inset(left=100, top=14, right=12, bottom=18))
    elif area.turns.person_must(Expects.ROLL):
        page.shadow(box, 14, 10)
        area.draw_roll_button(page, box)


def _draw_roll(page: Page, area: AnimatedArea, face: int, left: int, unpaid: int) -> None:
    box, progress = SIDES[area.shown_mover].tray, area.scene.motion.progress
    draw_plate(page, box)
    colour = page.seats.of(area.shown_mover).land
    tray.draw_countdown(page, box, colour, face, left, unpaid, progress("count"))
    tray.draw_die(area.scene.dice_view(page), box, face, area.tumble, progress("fetch"))
