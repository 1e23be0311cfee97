"""A number game's notes: on a claim the sum that made it, and on a roll the tries at a sum."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.engine.match import Step
from game.rules.claiming import Claim, ClaimingState
from game.rules.core import Dice, Event, Roll, State, one_of
from game.rules.grid import NUMBERS
from game.rules.sums import Sum, simplest_sum
from game.saves.json_fields import Document, checked, field
from game.saves.notes import Notes
from game.saves.text_files import FileError


@dataclass(frozen=True)
class Attempt:
    """A sum that a player worked out unaided, and the number that they took it to make."""

    sum: Sum
    answer: int

    @property
    def is_right(self) -> bool:
        return self.sum.total == self.answer


def sum_on(step: Step) -> Sum | None:
    return step.note if isinstance(step.note, Sum) else None


def sum_of(rolled: ClaimingState, step: Step) -> Sum | None:
    """A claim's own sum, or the simplest if the record holds none."""
    if not isinstance(step.event, Claim):
        return None
    return sum_on(step) or simplest_sum(rolled.dice, rolled.options.board[step.event.square])


def attempts_on(step: Step) -> tuple[Attempt, ...]:
    """They are kept with the roll, so that undoing the claim does not take them back."""
    return step.note if isinstance(step.note, tuple) else ()


class SumNotes(Notes):
    def to_json(self, steps: Sequence[Step]) -> Document:
        numbered = list(enumerate(steps, start=1))
        return {
            "sums": {n: _sum_text(made) for n, step in numbered if (made := sum_on(step))},
            "attempts": {
                n: [{"sum": _sum_text(tried.sum), "answer": tried.answer} for tried in attempts]
                for n, step in numbered
                if (attempts := attempts_on(step))
            },
        }

    def from_json(self, own: Document, number: int, event: Event, before: State) -> object:
        sums, tries, key = (
            field(own, "sums", dict, {}),
            field(own, "attempts", dict, {}),
            str(number),
        )
        made = _sum(sums[key]) if key in sums else None
        attempts = _attempts(tries[key]) if key in tries else ()
        if made:
            _check_sum(made, event, before)
        if attempts:
            _check_attempts(attempts, event)
        return made or attempts or None


def _sum_text(made: Sum) -> str:
    first, *rest = made.terms
    return str(first) + "".join(f"{term:+}" for term in rest)


def _sum(text: object) -> Sum:
    return Sum.parse(checked(text, str, "A sum"))


def _attempts(listed: object) -> tuple[Attempt, ...]:
    entries = (checked(entry, dict, "An attempt") for entry in checked(listed, list, "Attempts"))
    return tuple(
        Attempt(
            _sum(field(entry, "sum", str)),
            one_of(field(entry, "answer", int), NUMBERS, "An answer must be from 1 to 18"),
        )
        for entry in entries
    )


def _check_sum(made: Sum, event: Event, before: State) -> None:
    if not (isinstance(event, Claim) and isinstance(before, ClaimingState)):
        raise FileError("Only a claim can have a sum.")
    _check_dice_make(made, before.dice)
    number = before.options.board[event.square]
    if made.total != number:
        raise FileError(f"The sum {made.equation} does not make the square's {number}.")


def _check_attempts(attempts: tuple[Attempt, ...], event: Event) -> None:
    if not isinstance(event, Roll):
        raise FileError("Only a roll can have attempts at a sum.")
    for made in dict.fromkeys(attempt.sum for attempt in attempts):
        _check_dice_make(made, event.dice)


def _check_dice_make(made: Sum, dice: Dice) -> None:
    if not made.is_made_from(dice):
        raise FileError(f"The sum {made} cannot be made from the dice {' '.join(map(str, dice))}.")
