"""The end of a round: how it went, and one sum to be proud of."""

from collections.abc import Collection, Sequence

from game.arithmetic.marks.counting import CountedSum
from game.language.messages import Text, msg
from game.rules.sums import Sum
from game.screens.base import Scene, Services
from game.solo.practice.ratings import usual_rating
from game.ui.motion import bounce
from game.ui.page import Action, Page
from game.ui.theme import GOLD, PAPER, TABLE, Box
from game.ui.widgets import button
from game.views.faces import look_art
from game.views.pictograms import PLAY
from game.views.sparkles import CONFETTI_SECONDS

TITLE = Box(310, 24, 660, 84)
SHEET, FIGURES = Box(190, 132, 900, 430), Box(520, 156, 530, 190)
PRAISE, PROUD_OF = Box(520, 356, 530, 66), Box(520, 430, 530, 104)
HOME, AGAIN = Box(190, 596, 220, 72), Box(490, 590, 300, 84)


def proudest(
    counted: Sequence[CountedSum], missed_before: Collection[Sum]
) -> tuple[Text, Sum | None]:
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


class RoundOverScene(Scene):
    def __init__(
        self, services: Services, title: Text, praise: tuple[Text, Sum | None], again: Action
    ) -> None:
        super().__init__(services)
        self._title, self._praise, self._again = title, praise, again
        self.animate("arrive", CONFETTI_SECONDS)

    @property
    def music(self) -> str:
        return "menu"

    def draw(self, page: Page) -> None:
        progress, player = self.motion.progress("arrive"), self.services.player
        page.panel(SHEET)
        face = (SHEET.x + 165, SHEET.centery + 10 - 110 * bounce(progress, 3))
        page.sprite(look_art(player and player.look, is_glad=True), face, 280)
        words, made = self._praise
        page.text(words, PRAISE if made else PRAISE.union(PROUD_OF), 26, wrap=True, aloud=True)
        if made:
            page.rounded(PROUD_OF, TABLE, 18)
            page.text(made.equation, PROUD_OF.inflate(-32, 0), 60, PAPER, aloud=True)
        page.raised_text(self._title, TITLE, 62, GOLD)
        page.say_first(self._title)
        button(page, HOME, "home", msg("Main menu"), self.stack.go_home)
        button(page, AGAIN, "again", msg("Again"), self._again, gold=True, picture=PLAY)
