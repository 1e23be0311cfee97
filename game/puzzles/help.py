"""The help that a player has had with a puzzle. It counts all day, however often they leave."""

from enum import StrEnum
from typing import Any

from game.play.kit import GameServices
from game.play.puzzle import Puzzle, stars_for
from game.puzzles.daily import today


class Help(StrEnum):
    NUDGE = "nudge"
    MOVE = "move"
    WRONG_TRY = "wrong try"
    SECOND_WRONG_TRY = "second wrong try"


class TodaysHelp:
    """Each kind is a figure in the player's progress: the last day on which they had it."""

    def __init__(self, services: GameServices, puzzle: Puzzle[Any]) -> None:
        self._services, self._puzzle, self._day = services, puzzle, today().toordinal()
        self._had = {
            each for each in Help if services.progress.figure(self._key(each)) == self._day
        }

    @property
    def stars_left(self) -> int:
        wrong_tries = len(self._had & {Help.WRONG_TRY, Help.SECOND_WRONG_TRY})
        return stars_for(wrong_tries, Help.NUDGE in self._had, Help.MOVE in self._had)

    def note(self, kind: Help) -> None:
        self._had.add(kind)
        services = self._services
        services.store.players.raise_figure(services.player_id, self._key(kind), self._day)

    def note_wrong_try(self) -> None:
        self.note(Help.SECOND_WRONG_TRY if Help.WRONG_TRY in self._had else Help.WRONG_TRY)

    def _key(self, kind: Help) -> str:
        return f"puzzle/help/{self._puzzle.id}/{kind}"
