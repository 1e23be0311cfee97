"""A number game's dice and sums, in the words of its printed rules."""

from game.language.messages import Text, msg, sentences
from game.rules.claiming import ClaimingOptions
from game.rules.core import Player
from game.rules.sums import SumKind

_ROLLS = {3: msg("Roll three dice."), 4: msg("Roll four dice."), 5: msg("Roll five dice.")}
SUMS = {
    SumKind.ADD_TWO: msg("Add two of them."),
    SumKind.ADD: msg("Add two or three of them."),
    SumKind.TWO: msg("Add or subtract two of them."),
    SumKind.PUBLISHED: msg("Add or subtract two or three of them."),
    SumKind.SUBTRACT: msg("Add or subtract two or three of them, and subtract at least one."),
    SumKind.THREE: msg("Add or subtract exactly three of them."),
    SumKind.TIMES: msg("Add, subtract, multiply or divide two or three of them."),
}


def all_play_alike(options: ClaimingOptions) -> bool:
    return len(set(zip(options.dice, options.sums, strict=True))) == 1


def tell_own_sums(options: ClaimingOptions, player: Player) -> Text:
    return sentences(_ROLLS[options.dice[player - 1]], SUMS[options.sums[player - 1]])


def tell_sums(options: ClaimingOptions) -> Text:
    if all_play_alike(options):
        return tell_own_sums(options, 1)
    return msg("Roll your dice and make a sum, as it says under your name.")
