"""The ways to play that have no match, in the menu's order. Each is loaded when first opened."""

from collections.abc import Callable
from typing import NamedTuple

from game.art.dice import die_art
from game.art.pictograms import STAR
from game.art.shapes import at, line
from game.engine.computer import Level
from game.language.messages import Text, msg, plural
from game.play.kit import GameServices
from game.players.assignments import Assignment
from game.scene.base import Scene, Services
from game.solo.rush.rules import Way, best_key
from game.ui.colours import GOLD

SUMS_A_ROUND = 10
DUEL_LAND, RUSH_LAND, PRACTICE_LAND = Level.FROG, Level.CAT, Level.CHICK
BOLT = (
    f'<path d="M24-88L-56 14H-8L-24 88L56-20H8z" fill="{GOLD}" stroke="{GOLD}" stroke-width="12" '
    'stroke-linejoin="round"/>'
)
TWO_DICE = "".join(
    f'<g transform="translate({x} {y}) scale(.6)">{die_art(face, tilt)}</g>'
    for x, y, face, tilt in ((-44, -12, 3, -12), (44, 12, 5, 10))
)
TUG = (
    line("M-56 56L56-56", "#5b3717", 16)
    + line("M-56 56L56-56", "#f0cf92", 8)
    + at(-56, 56, die_art(4, -12, "#ffb25e"), 0.46)
    + at(56, -56, die_art(2, 12, "#6fb0ff"), 0.46)
    + at(0, 0, STAR, 0.3)
)


class Mode(NamedTuple):
    """Something to play that is no match, as the menu needs it."""

    title: Text
    picture: str
    caption: Callable[[Services], Text]  # quick enough for every frame
    scene: Callable[[GameServices], Scene]
    land: Level


def _open_rush(services: Services) -> Scene:
    from game.solo.rush.start import RushStartScene

    return RushStartScene(services)


def _tell_best(services: Services) -> Text:
    """Over ten rolls, or else against the clock."""
    progress = services.progress
    bests = (progress.figure(best_key(services.topic, way)) for way in Way)
    best = next(filter(None, bests), 0)
    return msg("Best: {score}", score=best) if best else msg("Find them all")


def open_practice(services: Services, task: Assignment | None = None) -> Scene:
    from game.solo.practice.screen import PracticeScene

    return PracticeScene(services, task)


def _tell_round(_: Services) -> Text:
    return plural("{count} sum for you", "{count} sums for you", SUMS_A_ROUND)


def _open_duel(services: GameServices) -> Scene:
    from game.solo.duel.start import DuelStartScene

    return DuelStartScene(services)


def _tell_duel(_: Services) -> Text:
    return msg("A tug of war")


MODES = {
    "duel": Mode(msg("Dice Duel"), TUG, _tell_duel, _open_duel, DUEL_LAND),
    "rush": Mode(msg("Dice Rush"), BOLT, _tell_best, _open_rush, RUSH_LAND),
    "practice": Mode(msg("Practice"), TWO_DICE, _tell_round, open_practice, PRACTICE_LAND),
}
