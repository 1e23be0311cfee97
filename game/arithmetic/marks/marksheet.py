"""A round's sums, kept as one entry of the player's progress and saved at each answer."""

from collections.abc import Mapping

from game.arithmetic.marks.counting import CountedSum, counted_in
from game.arithmetic.marks.rounds import round_body
from game.arithmetic.working import Working, attempts_in
from game.players.progress import Entry
from game.saves.people.players import Players


class Marksheet:
    def __init__(
        self, players: Players, player_id: str | None, kind: str, details: Mapping[str, str]
    ) -> None:
        self._players, self._player_id, self._kind = players, player_id, kind
        self._details = details
        self._turns: list[Working] = []
        self._entry: Entry | None = None

    @property
    def counted(self) -> list[CountedSum]:
        return [each for turn in self._turns for each in counted_in(turn)]

    def begin_turn(self) -> None:
        self._turns.append(())

    def keep(self, working: Working) -> None:
        self.keep_turns([*self._turns[:-1], working])

    def keep_turns(self, turns: list[Working]) -> None:
        answers, self._turns = self._answers, turns
        if self._answers != answers:
            self._save()

    @property
    def _answers(self) -> list[int]:
        return [each.answer for turn in self._turns for each in attempts_in(turn)]

    def add_details(self, details: Mapping[str, str]) -> None:
        self._details = {**self._details, **details}
        self._save()

    def _save(self) -> None:
        # With every answer in it the entry always grows, which is how the later copy is known.
        body = {**self._details, **round_body(self.counted), "answers": self._answers}
        self._entry = self._players.add_entry(self._player_id, self._kind, body, self._entry)
