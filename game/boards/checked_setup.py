"""A setup that is tried out in the background after each change, so that it can give advice."""

from abc import abstractmethod
from typing import Any, Generic, TypeVar

from game.boards.setup import Choices, NumberSetup
from game.engine.tasks import Script, Thinking

Finding = TypeVar("Finding")


class CheckedSetup(NumberSetup[Choices], Generic[Choices, Finding]):
    _weighed: Choices | None = None
    _finding: Finding | None = None

    @abstractmethod
    def weigh(self, options: Choices) -> Thinking[Finding | None]:
        """What is amiss with these options, if anything."""

    @property
    def finding(self) -> Finding | None:
        """None until the options on show have been weighed."""
        return self._finding if self._weighed == self.options else None

    def change(self, **options: Any) -> None:
        super().change(**options)
        self._weigh_again()

    def on_top(self) -> None:
        super().on_top()
        self._weigh_again()

    def _weigh_again(self) -> None:
        self.tasks.cancel()
        self.tasks.start(self._weighing())

    def _weighing(self) -> Script:
        options = self.options
        self._finding = yield from self.weigh(options)
        self._weighed = options
