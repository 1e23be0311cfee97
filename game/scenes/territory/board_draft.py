"""A board that is still being typed."""

from dataclasses import dataclass, replace

from game.rules.grid import NUMBERS, SQUARES, Board, Square

EMPTY = 0


@dataclass(frozen=True)
class BoardDraft:
    cells: Board = (EMPTY,) * len(SQUARES)
    cursor: Square = 0
    is_typing: bool = False  # so the next digit joins the number under the cursor

    @property
    def board(self) -> Board | None:
        return None if EMPTY in self.cells else self.cells

    def at(self, square: Square) -> "BoardDraft":
        return BoardDraft(self.cells, square % len(SQUARES))

    def with_number(self, number: int) -> "BoardDraft":
        cells = (*self.cells[: self.cursor], number, *self.cells[self.cursor + 1 :])
        return BoardDraft(cells, self.cursor)

    def with_digit(self, digit: int) -> "BoardDraft":
        """Raises ValueError, with the number, if that is not one for a board."""
        number = (10 * self.cells[self.cursor] if self.is_typing else 0) + digit
        is_leading_zero = number == EMPTY
        if number not in NUMBERS and not is_leading_zero:
            raise ValueError(number)
        return self if is_leading_zero else replace(self.with_number(number), is_typing=True)

    def erased(self) -> "BoardDraft":
        """Without the number under the cursor or, if there is none, the one before it."""
        steps_back = self.cells[self.cursor] == EMPTY and self.cursor > 0
        return self.at(self.cursor - steps_back).with_number(EMPTY)
