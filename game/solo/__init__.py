"""The ways to play with sums alone, in the order of the menu. Each is loaded when first opened."""

from game.language.messages import Text, msg, plural
from game.screens.base import Scene, Services
from game.screens.descriptor import Mode
from game.views.dice import die_art

SUMS_A_ROUND = 10
TWO_DICE = "".join(
    f'<g transform="translate({x} {y}) scale(.6)">{die_art(face, tilt)}</g>'
    for x, y, face, tilt in ((-44, -12, 3, -12), (44, 12, 5, 10))
)


def _open_practice(services: Services) -> Scene:
    from game.solo.practice.screen import PracticeScene

    return PracticeScene(services)


def _tell_round(_: Services) -> Text:
    return plural("{count} sum for you", "{count} sums for you", SUMS_A_ROUND)


MODES = {"practice": Mode(msg("Practice"), TWO_DICE, _tell_round, _open_practice)}
