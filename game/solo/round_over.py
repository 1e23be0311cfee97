"""The end of a round: how it went, and one sum to be proud of."""

from collections.abc import Collection, Sequence
from typing import NamedTuple, TypeAlias

from game.art.furniture import draw_plate
from game.art.pictograms import PLAY
from game.language.messages import Text, msg
from game.play.prize import Award, Cheer, Choice, Prize, draw_shine
from game.rules.sums import Sum
from game.scene.base import Services
from game.solo.ratings import usual_rating
from game.sums.marks.counting import CountedSum
from game.ui.colours import INK
from game.ui.geometry import Box
from game.ui.page import Action, Page

Praise: TypeAlias = tuple[Text, Sum | None]


def proudest(counted: Sequence[CountedSum], missed_before: Collection[Sum]) -> Praise:
    """Something true that the child did well, and the hardest sum of which it is true."""
    at_once = [each.sum for each in counted if each.is_right_first_time]
    missed = {*missed_before}
    learned = []
    for each in counted:
        learned += [each.sum] * (each.is_right_first_time and each.sum in missed)
        missed.update([each.sum] * each.is_missed)
    mended = [each.sum for each in counted if each.is_missed and each.is_solved]
    for words, sums in (
        (msg("This one was tricky before. Now you know it!"), learned),
        (msg("You kept going, and you got this one!"), mended),
        (msg("You got this one first time!"), at_once),
        (msg("You worked this one out!"), [each.sum for each in counted if each.is_solved]),
    ):
        if sums:
            return words, max(sums, key=usual_rating)
    return msg("Stuck on a sum? “Show me” counts it with you."), None


def round_prize(
    services: Services, title: Text, figures: Award, praise: Praise, again: Action
) -> Prize:
    return Prize(
        title=title,
        award=RoundAward(figures, praise),
        cheer=Cheer.SMALL,
        way_on=Choice("again", msg("Again"), again, PLAY),
        corner=Choice("home", msg("Main menu"), services.stack.go_home, sign="home"),
    )


class RoundAward(NamedTuple):
    """The round's own figures, over the praise."""

    figures: Award
    praise: Praise

    def draw(self, page: Page, box: Box, progress: float) -> None:
        words, made = self.praise
        plate, figures = box.centred(width=760).cut_bottom(140 if made else 84, gap=14)
        draw_shine(page, figures.center, 440)
        draw_plate(page, plate)
        room = plate.inflate(-40, -16)
        equation, above = room.cut_bottom(76)
        page.text(words, above if made else room, 27, INK, wrap=True, aloud=True)
        if made:
            page.text(made.equation, equation, 60, INK, aloud=True)
        self.figures.draw(page, figures, progress)
