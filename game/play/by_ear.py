"""What every game says to a player who cannot see it, and the key that asks for the position."""

from collections.abc import Callable, Sequence

from game.engine.rounds import Crowns
from game.language.messages import Text, listed, msg, plural, series
from game.rules.core import Dice
from game.rules.sums import number_text
from game.scene.base import Services
from game.ui.geometry import Box
from game.ui.page import Guard, Page, Target

POSITION = "position"


def offer_position(page: Page, services: Services, tell: Callable[[], Sequence[Text]]) -> None:
    """W says it. Only a listener who uses the keys is told so."""
    if not services.is_listening:
        return

    def say() -> None:
        services.say(*tell())

    label = msg("Hear the board")
    page.add(Target(POSITION, label, Box(), say, ("w",), guard=Guard.NONE, focusable=False))
    if page.attention.by_keys and not services.store.settings.one_switch:
        page.say_once(msg("Press W to hear the board."))


def tell_roll(name: Text, dice: Dice) -> Text:
    return msg("{name} rolled {dice}.", name=name, dice=_faces(dice))


def tell_dice(dice: Dice) -> Text:
    # Translators: the faces of one die or several.
    return msg("The roll is {dice}.", dice=_faces(dice)) if dice else ""


def tell_scores(names: Sequence[Text], figures: Sequence[int]) -> Text:
    scores = (
        # Translators: one player's score.
        msg("{name} has {score}", name=name, score=number_text(figure))
        for name, figure in zip(names, figures, strict=True)
    )
    return msg("Scores: {scores}.", scores=series(*scores))


def tell_crowns(names: Sequence[Text], crowns: Crowns | None) -> Text:
    if not crowns or not any(crowns.won):
        return ""
    each = (
        plural("{name} has {count} crown", "{name} has {count} crowns", count, name=name)
        for name, count in zip(names, crowns.won, strict=True)
    )
    return msg("So far: {crowns}.", crowns=series(*each))


def _faces(dice: Dice) -> Text:
    return listed([str(face) for face in dice])
