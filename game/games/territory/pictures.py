"""Territory's picture on the menu, and its pages of rules."""

from dataclasses import replace
from functools import partial

from game.art.dice import TILTS, DiceView, in_a_row
from game.games.territory.board import draw_board
from game.games.territory.map_words import BRIDGE_JOINS
from game.language.messages import Text, msg
from game.play.kit import RulesPage
from game.rules.grid import SIDE, parse_square
from game.rules.maps import Map
from game.rules.sums import MINUS, Sum
from game.rules.tables import TABLES
from game.rules.territory import Territory, TerritoryOptions
from game.sums.board_view import Marks, board_view
from game.sums.card_rules import CARD_RULES
from game.sums.cover import lay_out_cover
from game.ui.colours import GOLD, SOFT
from game.ui.geometry import Box, around


def _position(one: str, two: str) -> Territory:
    first, second = (frozenset(map(parse_square, names.split())) for names in (one, two))
    return Territory(options=TerritoryOptions(), starter=1, turn=1, held=(first, second))


def draw_cover(dice: DiceView, box: Box) -> None:
    view = lay_out_cover(dice, box, SIDE, (6, 3))
    draw_board(dice.canvas, view, _position("a2 b2 a3 b3 b4", "d3 d4 e4 d5"))


def _draw_sums(dice: DiceView, box: Box) -> None:
    for place, (face, centre) in enumerate(
        zip((6, 2, 3, 5), in_a_row((box.centerx, box.y + 56), 4, 112), strict=True)
    ):
        dice.die(face, centre, 84, TILTS[place])
    for row, made in enumerate((Sum((2, 5)), Sum((6, -2)), Sum((6, 5, -2)))):
        places = in_a_row((box.centerx, box.y + 200 + 106 * row), 2 * len(made.terms) + 1, 64)
        for term, before, centre in zip(
            made.terms, [None, *places[1::2]], places[::2], strict=False
        ):
            dice.die(abs(term), centre, 66)
            if before:
                dice.canvas.text("+" if term > 0 else MINUS, around(before, 50), 42, SOFT)
        dice.canvas.text("=", around(places[-2], 50), 42, SOFT)
        dice.canvas.text(str(made.total), around(places[-1], 70), 62, GOLD)


def _draw_board(
    one: str, two: str, tags: dict[str, Text], dice: DiceView, box: Box, priced: str = ""
) -> None:
    state, tagged = _position(one, two), {parse_square(name): word for name, word in tags.items()}
    marks = Marks(tags=tagged, poor={square: "" for square in tagged if state.gain(square) < 0})
    squares = list(map(parse_square, priced.split()))
    draw_board(dice.canvas, board_view(box, SIDE), state, marks, priced=squares)


def _draw_coins(dice: DiceView, box: Box) -> None:
    table = TABLES["first-sums"]
    board = tuple(table.numbers()[7 * square % 16] for square in range(16))
    options = TerritoryOptions(board=board, scoring=table.scoring, players=3)
    held = (frozenset({5, 6, 9}), frozenset({3, 14, 15}), frozenset({0, 12}))
    state = Territory(options=options, starter=1, turn=1, held=held)
    draw_board(dice.canvas, board_view(box, table.side), state)


def _draw_map(dice: DiceView, box: Box) -> None:
    options = TerritoryOptions(map=Map(("..#..", "..=..", "..#*.", "..=..", "*.#..")))
    state = replace(_position("a2 b2 d2 d3", "b4 b5 d4 e4"), options=options)
    draw_board(dice.canvas, board_view(box, SIDE), state, priced=[parse_square("d3")])


RULES_PAGES = (
    CARD_RULES,
    RulesPage(
        msg("Roll, and make a number"),
        (
            msg("On your turn, roll four dice."),
            msg("Add or subtract two or three of them to make the number on a free square."),
            msg("To make it fair, a grown-up may roll just three dice."),
        ),
        _draw_sums,
        msg(
            "Our ruling: each die counts once, in any order. One die is not a sum. A wrong sum "
            "costs nothing."
        ),
    ),
    RulesPage(
        msg("Claim the square"),
        (
            msg("The square becomes yours. You claim one square a turn."),
            msg("Squares that touch side to side join up. Squares that touch at a corner do not."),
            msg("Your best joined group is your territory."),
        ),
        partial(_draw_board, "b3 c3 b4", "e3 d4 e4", {"c2": msg("Joins"), "a2": msg("Does not")}),
    ),
    RulesPage(
        msg("Count your score"),
        (
            msg(
                "Add up your territory. Then take away your strays: the striped squares outside it."
            ),
            msg("Usually a square below 10 is worth 10. The others are worth their numbers."),
            msg("Or each is worth just its number, and your territory is your biggest group."),
        ),
        partial(_draw_board, "e1 b3 c3 b4 c4", "a1 e3 d4 e4 d5", {}, priced="c3 b4 d5"),
        msg(
            "Our ruling: usually the group worth most counts, and a stray 3 costs 10. The other "
            "way, if two groups have as many squares, the one worth more counts."
        ),
    ),
    RulesPage(
        msg("Pass, and end the game"),
        (
            msg("After you roll, you may always pass. If you can make no square, you must."),
            msg("The game ends when everyone passes in one round."),
            msg("The higher score wins."),
        ),
        partial(_draw_board, "c1 d1 e1 b2 c2 b3 c3 b4 c4 a5", "a1 d3 e3 d4 e4 c5 d5 e5", {}),
        msg(
            "Our ruling: a round is one turn each, from the starter. A full board ends the game "
            "at once. A shared highest score is a draw."
        ),
    ),
    RulesPage(
        msg("This game has a map"),
        (
            msg("Nobody can claim water, trees, mountains or lava. Go round them."),
            BRIDGE_JOINS,
            msg("Treasure counts twice. If it is a stray, it costs twice too."),
        ),
        _draw_map,
        msg("Maps are ours. A bridge is worth nothing. With coins, treasure never costs."),
        is_only_for=lambda options: options.map,
    ),
    RulesPage(
        msg("Other ways to play"),
        (
            msg("Up to four can play, each with their own kind of sum and three to five dice."),
            msg("With coins, a square is worth one coin, or two in your biggest group."),
            msg("With × and ÷, work from left to right. Brackets show what comes first."),
        ),
        _draw_coins,
        msg(
            "Three players, five dice and “Always three dice” come from Territory’s own site. "
            "The other ways are ours."
        ),
    ),
)
