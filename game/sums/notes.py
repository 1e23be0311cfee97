"""A number game's notes: on a claim the sum that made it, and on a roll the working."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.match import Match, Step
from game.engine.setup import SumHelp
from game.language.messages import msg
from game.rules.claiming import Claim, ClaimingOptions, ClaimingState
from game.rules.core import Dice, Event, Roll, State, one_of
from game.rules.sums import Sum, SumKind, reachable
from game.saves.json_fields import Document, checked, field
from game.saves.notes import Notes
from game.saves.text_files import FileError
from game.sums.marks.counting import counted_sums
from game.sums.marks.rounds import sums_to_text
from game.sums.working import Attempt, Shown, Working, attempts_in, sum_text, working_on

ANSWERS = range(1000)
_A_SUM, _AN_ATTEMPT, _ATTEMPTS = msg("A sum"), msg("An attempt"), msg("Attempts")
_NO_ANSWER = msg("An answer must be from 0 to 999, not {value}.")


class SeatSums(NamedTuple):
    sums: str
    saw_totals: bool
    card: str  # the table's, if it has one


def sum_on(step: Step) -> Sum | None:
    return step.note if isinstance(step.note, Sum) else None


def dice_sum_of(rolled: ClaimingState, step: Step) -> Sum | None:
    """A claim's own sum, or the simplest if the record holds none."""
    if not isinstance(step.event, Claim):
        return None
    return sum_on(step) or rolled.simplest_for(step.event.square)


def sum_of(rolled: ClaimingState, step: Step) -> Sum | None:
    """The same, or with a card its step: the sum that is told."""
    made = dice_sum_of(rolled, step)
    return made and rolled.worked(made)


def attempts_on(step: Step) -> tuple[Attempt, ...]:
    return attempts_in(working_on(step))


class SumNotes(Notes):
    def to_json(self, steps: Sequence[Step]) -> Document:
        numbered = list(enumerate(steps, start=1))
        shown = {n: help for n, step in numbered if (help := _shown_to_json(working_on(step)))}
        return {
            "sums": {n: sum_text(made) for n, step in numbered if (made := sum_on(step))},
            "attempts": {
                n: [{"sum": sum_text(tried.sum), "answer": tried.answer} for tried in attempts]
                for n, step in numbered
                if (attempts := attempts_on(step))
            },
            **({"shown": shown} if shown else {}),
        }

    def from_json(self, own: Document, number: int, event: Event, before: State) -> object:
        sums, tries, shown = [field(own, name, dict, {}) for name in ("sums", "attempts", "shown")]
        key = str(number)
        made = _sum(sums[key]) if key in sums else None
        attempts = _attempts(tries[key]) if key in tries else ()
        working = _with_shown(attempts, shown[key]) if key in shown else attempts
        if made:
            _check_sum(made, event, before)
        if working:
            _check_working(working, event, before)
        return made or working or None

    def is_within(self, note: object, other: object) -> bool:
        """A roll's working only grows."""
        if isinstance(note, tuple) and isinstance(other, tuple):
            return other[: len(note)] == note
        return super().is_within(note, other)

    def digest(self, match: Match) -> list[SeatSums]:
        options = match.setup.options
        card = options.card if isinstance(options, ClaimingOptions) else None
        return [
            SeatSums(
                sums_to_text(counted),
                match.setup.seat(player).sum_help is not SumHelp.WORK_IT_OUT
                and bool(match.rolls_of(player)),
                str(card or ""),
            )
            for player, counted in counted_sums(match).items()
        ]


def _sum(text: object) -> Sum:
    return Sum.parse(checked(text, str, _A_SUM), SumKind.TIMES)


def _worked(text: object) -> Sum:
    return Sum.parse_worked(checked(text, str, _A_SUM))


def _attempts(written: object) -> tuple[Attempt, ...]:
    return tuple(map(_attempt, checked(written, list, _ATTEMPTS)))


def _attempt(written: object) -> Attempt:
    entry = checked(written, dict, _AN_ATTEMPT)
    made = Sum.parse_worked(field(entry, "sum", str))
    return Attempt(made, one_of(field(entry, "answer", int), ANSWERS, _NO_ANSWER))


def _shown_to_json(working: Working) -> list[Document]:
    return [
        {"sum": entry.sum and sum_text(entry.sum), "after": len(attempts_in(working[:place]))}
        for place, entry in enumerate(working)
        if isinstance(entry, Shown)
    ]


def _with_shown(attempts: tuple[Attempt, ...], written: object) -> Working:
    """The help, each after as many of the attempts as it says."""
    placed: list[tuple[float, Attempt | Shown]] = [(n + 0.5, a) for n, a in enumerate(attempts)]
    complaint = msg('"after" must be from 0 to the number of attempts, not {value}.')
    for each in checked(written, list, msg("What was shown")):
        entry = checked(each, dict, msg("A sum that was shown"))
        after = one_of(field(entry, "after", int), range(len(attempts) + 1), complaint)
        placed.append((after, Shown(None if entry.get("sum") is None else _worked(entry["sum"]))))
    return tuple(entry for _, entry in sorted(placed, key=lambda pair: pair[0]))


def _check_sum(made: Sum, event: Event, before: State) -> None:
    if not (isinstance(event, Claim) and isinstance(before, ClaimingState)):
        raise FileError(msg("Only a claim can have a sum."))
    _check_made_from(made, before.dice, before.sum_kind)
    number = before.options.board[event.square]
    if made.total != before.options.dice_board[event.square]:
        complaint = msg("The sum {sum} does not make the square's {number}.")
        raise FileError(complaint.filled(sum=before.worked(made).equation, number=number))


def _check_working(working: Working, event: Event, before: State) -> None:
    if not (isinstance(event, Roll) and isinstance(before, ClaimingState)):
        raise FileError(msg("Only a roll can have attempts at a sum."))
    card = before.options.card
    for made in dict.fromkeys(entry.sum for entry in working if entry.sum):
        if not card:
            _check_made_from(made, event.dice, before.sum_kind)
        elif made not in map(card.step, reachable(event.dice, before.sum_kind)):
            complaint = msg('The sum {sum} is no step of the card "{card}" with the dice {dice}.')
            dice = " ".join(map(str, event.dice))
            raise FileError(complaint.filled(sum=made, card=str(card), dice=dice))


def _check_made_from(made: Sum, dice: Dice, kind: SumKind) -> None:
    if not made.is_made_from(dice):
        complaint = msg("The sum {sum} cannot be made from the dice {dice}.")
        raise FileError(complaint.filled(sum=made, dice=" ".join(map(str, dice))))
    if kind.refusal(made):
        raise FileError(
            msg('The sum {sum} is not of the kind "{kind}".', sum=made, kind=kind.value)
        )
