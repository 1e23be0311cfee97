"""A position of Territory on paper, for a black-and-white printer."""

from collections.abc import Sequence

from game.art.cube import PIPS
from game.language.messages import Text, msg, sentences
from game.paper.lettering import paragraph
from game.paper.page import Page
from game.rules.sums import number_text
from game.rules.territory import COINS, Territory, TerritoryOptions
from game.ui.geometry import Box

SQUARE = "M-50-50L50-50L50 50L-50 50z"
SHADES = {1: "#c4c4c4", 2: "#eeeeee"}
MARKS = {1: "M0-9C12-9 12 9 0 9C-12 9-12-9 0-9z", 2: "M0-11L11 0L0 11L-11 0z"}
LABELS, FOOT, DIE = 12, 62, 24  # the room for letters and numbers, and for dice and scores
SCORINGS = {
    1: msg(
        "Numbers 1 to 10 are worth 10, and the rest their number. Your best group of squares "
        "joined side to side scores its worth. Your other squares cost theirs."
    ),
    2: msg(
        "Your biggest group of squares joined side to side scores its numbers. Your other squares "
        "cost theirs."
    ),
    COINS: msg("A square scores one coin, or two in your biggest group joined side to side."),
}


def puzzle_rules(options: TerritoryOptions) -> Text:
    whose = msg(
        "*It is your turn.* Your squares are dark, with a dot. The other player’s have a diamond. "
        "Take one free square whose number the dice make."
    )
    return sentences(whose, options.sums[0].facts.printed_rule, SCORINGS[options.scoring])


def print_puzzle(page: Page, box: Box, state: Territory, may_pass: bool) -> None:
    width = min(box.width, box.height - FOOT) - LABELS
    top, dice_width = box.bottom - FOOT + 8, len(state.dice) * (DIE + 5) - 5
    with page.left_to_right(box.x, box.right):
        _print_board(page, state, box.centerx - width / 2, box.y + LABELS, width)
    with page.left_to_right(box.x, box.x + dice_width):
        _print_dice(page, state.dice, box.x, top)
    mine, theirs = map(number_text, state.points)
    you, other = msg("You: {score}", score=mine), msg("Other player: {score}", score=theirs)
    room = box.width - dice_width - 5
    page.text(you, box.right, top + 10, 11, bold=True, align=1, room=room)
    page.text(other, box.right, top + 23, 11, align=1, room=room)
    if may_pass:
        paragraph(page, _about_passing(state), box.x, top + DIE + 16, box.width, 9)


def _print_dice(page: Page, dice: Sequence[int], left: float, top: float) -> None:
    for place, face in enumerate(dice):
        x = left + place * (DIE + 5)
        page.box(x, top, DIE, DIE, radius=5, weight=1.2)
        for across, down in PIPS[face]:
            page.dot(x + DIE / 2 + 6 * across, top + DIE / 2 + 6 * down, 4.2)


def _about_passing(state: Territory) -> Text:
    if state.pass_ends_game:
        return msg("You may pass. The other player just has, so that would end the game.")
    if state.pass_offers_the_end:
        return msg("You may pass. Then the other player could end the game by passing too.")
    return msg("You may pass, and the game would go on.")


def _print_board(page: Page, state: Territory, left: float, top: float, width: float) -> None:
    grid = state.options.grid
    side = width / grid.side
    for square, number in enumerate(state.options.board):
        row, column = grid.place(square)
        x, y = left + (column + 0.5) * side, top + (row + 0.5) * side
        if owner := state.owner(square):
            page.shape(SQUARE, x, y, side / 100, fill=SHADES[owner])
            page.shape(MARKS[owner], x - 0.33 * side, y - 0.33 * side, side / 100)
        page.text(str(number), x, y + side / 6, side * 0.45, bold=not owner, align=0.5)
    for index, letter in enumerate(grid.letters):
        along, middle = index * side, (index + 0.5) * side
        page.text(letter, left + middle, top - 4, 9, align=0.5)
        page.text(str(index + 1), left - 7, top + middle + 3, 9, align=0.5)
        page.line((left + along, top), (left + along, top + width), 0.7)
        page.line((left, top + along), (left + width, top + along), 0.7)
    page.box(left, top, width, width, radius=1, weight=1.6)
