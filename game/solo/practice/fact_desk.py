"""The desk for a card's fact. Its numbers are too large for dice, so it is written out."""

from game.art.dice import TILTS
from game.art.furniture import draw_well
from game.art.sum_cards import card_in, draw_sum_card
from game.language.messages import Text, msg, sentences
from game.play.moments import throw_dice
from game.rules.cards import CARD_SUMS
from game.rules.core import FACES
from game.rules.sums import FEWEST_DICE, Sum, SumKind, simplest_sum
from game.solo.practice.questions import ANSWER, Question
from game.sums.coach.desk import Host, SetDesk
from game.sums.coach.desk_view import DeskView
from game.sums.draft import Draft
from game.ui.colours import PAPER, WHITE, mix
from game.ui.geometry import Box, columns

WELL, DIE = 104, 62
DIGIT_ROOM, SIGN_ROOM, ANSWER_ROOM = 42, 60, 116  # in a well of that height


class FactDesk(SetDesk):
    def __init__(self, host: Host, question: Question) -> None:
        kind = SumKind.TIMES if question.card.sign.scales else CARD_SUMS
        super().__init__(host, question.sum, kind)
        self.fact = question
        if question.is_forwards:
            throw_dice(host.scene, FEWEST_DICE)

    @property
    def question(self) -> Text:
        if not self.fact.has_gap:
            return super().question
        return msg("Find the missing number: {sum}", sum=" ".join(self.fact.parts))

    def answer(self, number: int) -> bool:
        is_right = super().answer(number)
        if is_right and not self.fact.is_forwards:
            throw_dice(self.host.scene, FEWEST_DICE)
        return is_right

    def remark(self) -> Text:
        """The picture for a missing number is of another sum, which must be named."""
        is_opening = self.fact.has_gap and self.wants_a_tap and self.count and not self.count.taps
        named = msg("Try {sum}.", sum=self.sum) if is_opening else ""
        return sentences(named, super().remark())

    def tell_first_miss(self, made: Sum, answer: int) -> Text:
        """The usual causes would speak of a sign that a missing number does not show."""
        if not self.fact.has_gap:
            return super().tell_first_miss(made, answer)
        return sentences(msg("Not {answer}.", answer=answer), msg("Try {sum}.", sum=made))


class FactView(DeskView):
    _desk: FactDesk

    def _draw_working(self, hinted: tuple[int, ...], preview: Draft | None) -> None:
        desk, well = self._desk, self.tray.well
        if not self._is_open:
            well, row = well.move(0, 6).cut_bottom(WELL, gap=14)
            self._page.moving(self._draw_dice_and_card, row.inflate(0, 12).move(0, -10))
        draw_well(self._page, well, self._colours)
        self._draw_question(well)
        if desk.typed is not None:
            self._draw_pad()
        elif desk.count:
            self._draw_picture(desk.count, well.center, {})

    def _draw_question(self, well: Box) -> None:
        parts = self._desk.fact.parts
        rooms = [_room_for(part) for part in parts]
        scale = min(well.height / WELL, (well.width - 28) / sum(rooms))
        boxes = columns(well.centred(width=scale * sum(rooms), height=scale * 90), rooms, 0)
        for part, box in zip(parts, boxes, strict=True):
            if part == ANSWER:
                self._draw_answer(box, self._desk.total)
            else:
                self._page.text(part, box, scale * (66 if part.isdigit() else 52), PAPER)

    def _draw_dice_and_card(self, row: Box) -> None:
        """As at a table. Dice that would give the answer away are thrown once it is found."""
        page, question = self._page, self._desk.fact
        dice, is_shown = self._scene.dice_view(page), question.is_forwards or not self._desk.asks
        first, sign, second, _, card = columns(row.centred(width=390), (70, 46, 70, 34, 170), 0)
        thrown, tumble = dice_making(question.made), self._scene.motion.progress("tumble")
        for place, (face, box) in enumerate(zip(thrown.faces, (first, second), strict=True)):
            dice.slot(box.center, DIE - 4, mix(self._colours.plate, WHITE, 0.45))
            if is_shown:
                dice.rolled(face, box.center, DIE, place, tumble, self._hand, TILTS[place])
        if is_shown:
            page.text(thrown.signs[0], sign, 40, self._colours.plate_ink)
        draw_sum_card(page, card_in(card), question.card, question.made if is_shown else None)


def dice_making(number: int) -> Sum:
    """Two that are as near each other as can be."""
    faces = (number - number // 2, number // 2) if number > 1 else (FACES[1], FACES[0])
    return simplest_sum(faces, number, CARD_SUMS)


def _room_for(part: str) -> float:
    if part == ANSWER:
        return ANSWER_ROOM
    return DIGIT_ROOM * len(part) if part.isdigit() else SIGN_ROOM
