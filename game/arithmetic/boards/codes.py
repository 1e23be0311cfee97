"""Short codes for shuffled boards. They are on classroom walls, so none of this may ever change."""

import re
from random import Random

from game.language.messages import msg
from game.rules.grid import PUBLISHED_BOARDS, Board
from game.saves.files import FileError

CODE_DIGITS = 8

# One number in 97 is a code. A wrong digit, or two digits swapped, changes a number by an amount
# that 97 does not divide, so neither can turn one code into another.
_CODES = range(10_000_001, 10**CODE_DIGITS, 97)

# A code picks a place in the sorted list of all the ways to arrange the 25 numbers. The stride is
# the golden section of that list, so that codes which are close give boards which are not.
_NUMBERS = sorted(PUBLISHED_BOARDS[0])
_ARRANGEMENTS = 121_181_328_463_523_328_000_000  # 25! / 2**7, since seven numbers come twice
_PLACES = _ARRANGEMENTS - 59  # a prime, so that the stride can be undone
_STRIDE = 74_894_179_792_322_488_848_219


def new_code(rng: Random) -> str:
    return _written(rng.choice(_CODES))


def board_for(code: str) -> Board:
    """The board of a code, however it is spaced. Raises FileError if it is mistyped."""
    digits = re.sub(r"[\s\-\u2010-\u2015\N{MINUS SIGN}]", "", code)
    if digits and not digits.isdecimal():
        raise FileError(msg("A board code has only digits, 8 of them."))
    if len(digits) != CODE_DIGITS:
        raise FileError(msg("A board code has 8 digits, and this has {count}.", count=len(digits)))
    if int(digits) not in _CODES:
        raise FileError(msg("No board has this code. Check each digit, and their order."))
    return _arrangement(int(digits) * _STRIDE % _PLACES)


def code_of(board: Board) -> str | None:
    """The code that gives this board, if one does."""
    if sorted(board) != _NUMBERS:
        return None
    number = _place_of(board) * pow(_STRIDE, -1, _PLACES) % _PLACES
    return _written(number) if number in _CODES else None


def _written(number: int) -> str:
    digits = str(number)
    return f"{digits[:4]}-{digits[4:]}"


def _arrangement(place: int) -> Board:
    left, ways, board = list(_NUMBERS), _ARRANGEMENTS, []
    while left:
        # Each number that is left begins an equal share of the ways that are left.
        number = left[place * len(left) // ways]
        skipped, ways = _narrowed(left, ways, number)
        place -= skipped
        left.remove(number)
        board.append(number)
    return tuple(board)


def _place_of(board: Board) -> int:
    ways, place = _ARRANGEMENTS, 0
    for square, number in enumerate(board):
        skipped, ways = _narrowed(sorted(board[square:]), ways, number)
        place += skipped
    return place


def _narrowed(left: list[int], ways: int, number: int) -> tuple[int, int]:
    """Of the `ways` to arrange `left`: how many begin below `number`, and how many with it."""
    return ways * left.index(number) // len(left), ways * left.count(number) // len(left)
