"""Territory's words on paper."""

from game.games.territory import TERRITORY
from game.language.messages import msg
from game.printing.board_parts import Wording
from game.printing.board_printer import BoardPrinter
from game.printing.board_words import all_play_alike, tell_sums
from game.rules.sums import SumKind
from game.rules.territory import COINS, TerritoryOptions

# Translators: on paper, the words between stars are bold.
TURN = msg("*Take turns.* {sums} If that makes the number on a free square, colour it in. Or pass.")
PUBLISHED_TURN = msg(
    "*Take turns.* Roll four dice. Add or subtract two or three of them to make the number on a "
    "free square, and colour it in. Or pass."
)
BOTH_STOP = msg("*Stop* when you both pass in the same round, or when the board is full.")
ALL_STOP = msg("*Stop* when you all pass in the same round, or when the board is full.")
SCORINGS = {
    1: msg(
        "*Score.* Numbers 1 to 10 are worth 10, and the rest their number. Your territory is your "
        "best group of squares joined side to side. Your other squares are strays: take their "
        "worth away. Top score wins."
    ),
    2: msg(
        "*Score.* Each square is worth its number. Your territory is your biggest group of "
        "squares joined side to side. Your other squares are strays: take their worth away. Top "
        "score wins."
    ),
    COINS: msg(
        "*Score* one coin for each of your squares. Your territory is your biggest group of "
        "squares joined side to side: score one more coin for each square in it. Most coins wins."
    ),
}
WATER = msg("*Waves* are water. Nobody can have it.")
BRIDGE = msg("*Planks* are a bridge. Nobody can have it, but it joins anybody’s squares beside it.")
TREASURE = msg("*Stars* are treasure. The square counts twice, as a stray too.")
SCORE_ROWS = (msg("Territory"), msg("− Strays"), msg("= Score"))
COIN_ROWS = (msg("Squares"), msg("+ Territory"), msg("= Coins"))


class TerritoryPrinter(BoardPrinter[TerritoryOptions]):
    document = msg("Territory boards")

    def wording(self, options: TerritoryOptions) -> Wording:
        is_published = (options.dice[0], options.sums[0]) == (4, SumKind.PUBLISHED)
        turn = TURN.filled(sums=tell_sums(options))
        shown = options.map
        marks = {WATER: shown.water, BRIDGE: shown.bridges, TREASURE: shown.treasure}
        rules = (
            PUBLISHED_TURN if is_published and all_play_alike(options) else turn,
            BOTH_STOP if options.players == 2 else ALL_STOP,
            SCORINGS[options.scoring],
            *(rule for rule, squares in marks.items() if squares),
        )
        score_rows = COIN_ROWS if options.scoring == COINS else SCORE_ROWS
        return Wording(TERRITORY, rules, score_rows, shown)
