"""One roll's sums: building one, answering it, and the next smallest help after each miss."""

from functools import partial
from typing import Protocol

from game.language.messages import Text, msg, sentences
from game.play.moments import schedule
from game.rules.sums import MOST_DICE, Sign, Sum, SumKind
from game.scene.base import Scene
from game.sums.card_view import LANDING, TO_CARD, TO_CARD_SECONDS
from game.sums.coach import words
from game.sums.coach.pictures import MOST_TO_COUNT_IN, Count
from game.sums.coach.strategies import begin_count, has_picture
from game.sums.draft import Draft
from game.sums.working import Attempt, Shown, Working, is_solved, misses_at
from game.ui.motion import clamp

SIGN_KEYS = {
    **{"+": Sign.PLUS, "=": Sign.PLUS, "-": Sign.MINUS},  # "=" spares the Shift key
    **dict.fromkeys("*x×", Sign.TIMES),
    **dict.fromkeys("/:÷", Sign.DIVIDE),
}
KEYS = (*"0123456789", *SIGN_KEYS, "backspace", "delete")
LONGEST_ANSWER = 3  # digits
SECONDS_A_COUNT, SECONDS_A_FACT = 0.7, 2.4
MOVING_SHARE = 0.25  # of each, when the picture works itself
TRAVEL_SECONDS = 0.42
# By the fewest and the most dice in a sum.
WHEN_FULL = {
    (2, 2): msg("Your sums have two dice. Tap one to take it out."),
    (2, 3): msg("A sum has two or three dice. Tap one to take it out."),
    (3, 3): msg("Your sums have three dice. Tap one to take it out."),
}


class Host(Protocol):
    """The game or the practice that a desk is part of."""

    @property
    def scene(self) -> Scene: ...

    @property
    def hides_totals(self) -> bool: ...

    def refuse(self, why: Text) -> None: ...

    def desk_changed(self) -> None:
        """The player has done something, so what was last said no longer holds."""

    def tell_dead_end(self, total: int) -> Text:
        """Why a sum with this total is of no use, if it is of none."""

    def keep_working(self, working: Working) -> None: ...

    def solved_on_pad(self, made: Sum) -> None: ...


class Desk:
    is_set = False

    def __init__(self, host: Host, draft: Draft, working: Working = ()) -> None:
        self.host, self.draft, self.working = host, draft, working
        self.earlier = draft  # as the dice lay before they last travelled
        self.typed: str | None = None  # the answer so far, while the number pad is open
        self.awaits_die = False  # a third die's sign has been typed
        self._count: Count | None = None
        self._counts_itself = False

    # Where the sum stands

    @property
    def sum(self) -> Sum | None:
        """The sum to answer, once it is whole and of the player's kind. With a card, its step."""
        return None if self.draft.refusal else self.draft.worked

    @property
    def total(self) -> int | None:
        """The total, if the player may see it."""
        made, count = self.draft.worked, self.count
        if not made or made.value != made.total:
            return None
        # Once it is counted out, a total with no square is told, or the player would hunt for one.
        is_told = count and count.is_done and (self._counts_itself or self._leads_nowhere(made))
        is_known = is_told or is_solved(self.working, made) or not self.host.hides_totals
        return made.total if is_known else None

    def _leads_nowhere(self, made: Sum) -> bool:
        return bool(self.host.tell_dead_end(made.total))

    @property
    def asks(self) -> bool:
        """Whether there is a sum for the player to answer."""
        made = self.sum
        if not (made and self.host.hides_totals and has_picture(made)):
            return False
        return not is_solved(self.working, made)

    @property
    def count(self) -> Count | None:
        """The picture, while it is open."""
        if not (self._count and self._counts_itself):
            return self._count
        counts = self._count.to_the_end()
        return counts[int(self._taps_of_its_own)]

    @property
    def moved(self) -> float:
        """How far the picture has come from its stage before."""
        if self._counts_itself:
            return clamp(self._taps_of_its_own % 1 / MOVING_SHARE)
        return self.host.scene.motion.progress("counter")

    @property
    def _taps_of_its_own(self) -> float:
        taps = len(self._count.to_the_end()) - 1 if self._count else 0
        return self.host.scene.motion.progress("recount") * (taps + MOVING_SHARE)

    @property
    def wants_a_tap(self) -> bool:
        is_theirs = self.typed is None and not self._counts_itself
        return is_theirs and self._count is not None and not self._count.is_done

    @property
    def wants_the_hand(self) -> bool:
        """Over a crowded picture, or a quick way's working, it waits until the player is idle."""
        count = self.count
        if not (count and self.wants_a_tap):
            return False
        is_crowded = len(count.stage.counters) > MOST_TO_COUNT_IN
        return self.host.scene.is_idle or (
            count.picture.is_counted and not (is_crowded and count.taps)
        )

    @property
    def dead_end(self) -> Text:
        """Why the sum that has been counted out leads nowhere, if it does not."""
        total, count = self.total, self.count
        is_counted = count and count.is_done and self.typed is None
        return self.host.tell_dead_end(total) if is_counted and total is not None else ""

    @property
    def question(self) -> Text:
        return msg("What is {sum}?", sum=self.sum)

    def headline(self) -> Text:
        """Empty unless the coach is at work."""
        if self.typed is not None:
            return self.question
        count = self.count
        if not count or count.is_done:
            return ""
        is_shown = self._counts_itself and count.picture.is_counted
        return msg("Watch me count") if is_shown else count.picture.title

    def remark(self) -> Text:
        """What goes with the picture or the pad."""
        count = self.count
        if self.typed is not None:
            return msg("Tap in your answer, and then the tick.")
        if not count:
            return msg("Now pick the next die.") if self.awaits_die else ""
        if count.is_done and self.total is not None:
            return sentences(words.tell_total(count), self.dead_end)
        if self._counts_itself and not count.taps:
            return str(count.picture.sum)
        return words.tell_count(count)

    # Building

    def edit(self, draft: Draft) -> None:
        if draft.picked != self.draft.picked:
            self.travel_from(self.draft)
        if draft.on_card not in (None, self.draft.on_card):
            self._send_to_card(after=TRAVEL_SECONDS / 2 if draft.picked != self.draft.picked else 0)
        self.draft, self.typed, self.awaits_die, self._count = draft, None, False, None
        self._counts_itself = False
        self.note_total_on_show()
        self._changed()

    def clear(self) -> None:
        self.edit(self.draft.cleared)

    def travel_from(self, earlier: Draft, delay: float = 0) -> None:
        self.earlier = earlier
        self.host.scene.animate("travel", TRAVEL_SECONDS, delay)

    def _send_to_card(self, after: float) -> None:
        scene = self.host.scene
        flight = schedule(scene).wait(after).start(TO_CARD, TO_CARD_SECONDS)
        flight.wait(TO_CARD_SECONDS * LANDING).call(
            partial(scene.services.audio.play, "place"), can_be_skipped=True
        )

    def toggle_die(self, place: int) -> None:
        draft = self.draft
        if draft.is_full and place not in draft.picked:
            self.host.refuse(WHEN_FULL[draft.kind.fewest_dice, draft.kind.most_dice])
        else:
            self.edit(draft.toggled(place))

    def set_sign(self, gap: int, sign: Sign) -> None:
        is_awaited = self.awaits_die
        self.edit(self.draft.with_sign(gap, sign))
        self.awaits_die = is_awaited

    def press(self, key: str) -> None:
        """After a whole sum, digits are its answer. A third die then needs its sign first."""
        draft = self.draft
        self.host.scene.focus.id = None  # so that Enter goes on from here
        is_answering = self.asks and not self.awaits_die
        if is_answering and key.isdigit():
            self.type_digit(key)
        elif is_answering and key == "=":
            self.open_pad()
        elif key == "backspace":
            self.erase()
        elif key == "delete":
            self.clear()
        elif (sign := SIGN_KEYS.get(key)) and sign in draft.kind.signs:
            self.edit(draft.with_next_sign(sign))
            self.awaits_die = len(draft.picked) == MOST_DICE - 1 and not draft.is_full
        elif sign:
            self.host.refuse(msg("Your sums do not use {sign}.", sign=sign.value))
        elif (place := draft.unused_place(int(key))) is not None:
            self.toggle_die(place)
        elif int(key) in draft.dice:
            self.host.refuse(msg("There is no other {face} on the dice.", face=key))
        else:
            self.host.refuse(msg("There is no {face} on the dice.", face=key))

    def erase(self) -> None:
        """Take back the last digit, sign or die."""
        draft = self.draft
        if self.typed is not None:
            self.typed = self.typed[:-1] if self.typed else None
            self._changed()
        elif self.awaits_die:
            self.edit(draft.with_next_sign(Sign.PLUS))
        else:
            self.edit(draft.toggled(draft.picked[-1]) if draft.picked else draft.cleared)

    # Answering

    def open_pad(self) -> None:
        self.typed, self.awaits_die = self.typed or "", False
        self._changed()

    def type_digit(self, digit: str) -> None:
        self.typed = ((self.typed or "").lstrip("0") + digit)[:LONGEST_ANSWER]
        self._changed()

    def enter(self) -> None:
        made = self.sum
        self.host.scene.focus.id = None
        if made and self.typed and self.answer(int(self.typed)):
            self.host.solved_on_pad(made)

    def answer(self, number: int) -> bool:
        """Take an answer to the sum, and cheer it or coach. Returns whether it was right."""
        made, scene = self.sum, self.host.scene
        assert made is not None, "only a whole sum is answered"
        attempt = Attempt(made, number)
        self._note(attempt)
        self.typed, self.awaits_die = None, False
        misses = misses_at(self.working, made)
        if attempt.is_right:
            self._count, self._counts_itself = None, False
            scene.services.audio.play("double" if misses else "capture")
            scene.animate("big cheer" if misses else "cheer", 1.2 if misses else 0.7)
        elif misses == 1:
            if self._leads_nowhere(made) and not self._count:  # only the pad can take its answer
                self.typed = ""
            self.host.refuse(self.tell_first_miss(made, number))
        elif misses == 2:
            self.show_me()
            self.host.refuse(sentences(msg("Not {answer}.", answer=number), self.remark()))
        else:
            self.show_me()
            self._count_itself(begin_count(made, self.draft.kind))
        return attempt.is_right

    # Helping

    def tell_first_miss(self, made: Sum, answer: int) -> Text:
        if self.draft.card and answer in made.faces:
            return words.tell_card_left_out(answer)
        return words.tell_first_miss(made, answer, self.draft.kind)

    def show_me(self) -> None:
        made = self.draft.worked or self.draft.sum
        assert made is not None, "only a whole sum has a picture"
        if not self.sum or not has_picture(made):
            self.host.refuse(self.draft.refusal or words.tell_trouble(made))
            return
        if not self._count:
            self.host.scene.animate("pips", 0.7)
        self._count, self._counts_itself = begin_count(made, self.draft.kind), False
        self.typed, self.awaits_die, self.host.scene.focus.id = None, False, None
        self.note_shown(made)
        self._changed()

    def count_on(self) -> None:
        assert self._count is not None, "the picture is open"
        self._count = self._count.tapped()
        self.host.scene.animate("counter" if self._count.taps else "pips", 0.4)
        self._note_facts(self._count)
        self._changed()

    def _count_itself(self, count: Count) -> None:
        self._count, self._counts_itself, counts = count, True, count.to_the_end()
        is_counted = all(picture.is_counted for picture in count.pictures)
        seconds = SECONDS_A_COUNT if is_counted else SECONDS_A_FACT
        self.host.scene.animate("recount", seconds * (len(counts) - 1 + MOVING_SHARE), delay=1)
        for each in counts:
            self._note_facts(each)

    def _note_facts(self, count: Count) -> None:
        """On its way to 9 × 7 the picture gives 10 × 7, which these dice may make too."""
        for shown in filter(None, map(self.draft.asked_as, count.stage.facts)):
            self.note_shown(shown)

    def put_away(self) -> None:
        """Close the pad, or else the picture. The sum stays."""
        if self.typed is None:
            self._count, self._counts_itself = None, False
        self.typed = None
        self._changed()

    def note_shown(self, made: Sum | None) -> None:
        if Shown(made) not in self.working:
            self._note(Shown(made))

    def note_total_on_show(self) -> None:
        if self.sum and not self.host.hides_totals:
            self.note_shown(self.sum)

    def _note(self, entry: Attempt | Shown) -> None:
        self.working = (*self.working, entry)
        self.host.keep_working(self.working)

    def _changed(self) -> None:
        self.host.scene.services.audio.play("pick")
        self.host.desk_changed()


class SetDesk(Desk):
    """For a sum that is set: it can be answered and counted, but not changed."""

    is_set = True

    def __init__(self, host: Host, made: Sum, kind: SumKind) -> None:
        super().__init__(host, Draft.empty(made.faces, kind).holding(made))

    def press(self, key: str) -> None:
        if self.asks and (key.isdigit() or (key == "backspace" and self.typed is not None)):
            super().press(key)
