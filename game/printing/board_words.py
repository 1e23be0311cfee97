"""A number game's dice and sums, in the words of its printed rules."""

from game.language.messages import Text, msg, sentences
from game.rules.claiming import ClaimingOptions
from game.rules.core import Player
from game.rules.sums import Sign

_ROLLS = {3: msg("Roll three dice."), 4: msg("Roll four dice."), 5: msg("Roll five dice.")}
_STEPS = {
    Sign.TIMES: msg("Then multiply the answer by {number}."),
    Sign.PLUS: msg("Then add {number} to the answer."),
    Sign.MINUS: msg("Then take the answer away from {number}."),
}


def all_play_alike(options: ClaimingOptions) -> bool:
    return len(set(zip(options.dice, options.sums, strict=True))) == 1


def tell_own_sums(options: ClaimingOptions, player: Player) -> Text:
    card = options.card
    return sentences(
        _ROLLS[options.dice[player - 1]],
        options.sums[player - 1].facts.printed_rule,
        _STEPS[card.sign].filled(number=card.number) if card else "",
    )


def tell_sums(options: ClaimingOptions) -> Text:
    if all_play_alike(options):
        return tell_own_sums(options, 1)
    return msg("Roll your dice and make a sum, as it says under your name.")
