"""Short codes for shuffled boards. They are on classroom walls, so none of this may ever change."""

import re
from collections import Counter
from functools import lru_cache
from itertools import count, product
from math import factorial, gcd, isqrt, prod
from random import Random

from game.language.messages import msg
from game.rules.grid import Board, grid_of
from game.rules.tables import TABLES, Table, table_of
from game.saves.text_files import FileError

CODE_DIGITS = 8

# One number in 97 is a code. A wrong digit, or two digits swapped, changes a number by an amount
# that 97 does not divide, so neither can turn one code into another.
_ALL = range(77, 10**CODE_DIGITS, 97)

# Classic at 5×5 has every code that does not begin with 0. The others are dealt out in turn
# to 16 shares: one for each other table and size, and the last five to spare.
_BEGIN_WITH_ZERO = _ALL.index(10_000_001)
_USUAL = ("classic", 5)
_OTHERS = [
    pair
    for pair in product(("first-sums", "up-to-12", "classic", "times"), (4, 5, 6))
    if pair != _USUAL
]
_CODES = {_USUAL: _ALL[_BEGIN_WITH_ZERO:]} | {
    pair: _ALL[share:_BEGIN_WITH_ZERO:16] for share, pair in enumerate(_OTHERS)
}


def new_code(rng: Random, table: Table = TABLES["classic"], side: int | None = None) -> str:
    """The code of a fresh shuffle, at the table's usual size unless another is given."""
    return _written(rng.choice(_CODES[table.key, side or table.side]))


def board_for(code: str) -> Board:
    """The board of a code, however it is spaced. Raises FileError if it is mistyped."""
    number, table, side = _read(code)
    numbers = table.numbers(side)
    places, stride = _places_and_stride(numbers)
    return _arrangement(numbers, number * stride % places)


def table_for(code: str) -> Table:
    """The table whose numbers a code shuffles. Raises FileError if it is mistyped."""
    return _read(code)[1]


@lru_cache(16)  # a screen may ask in every frame
def code_of(board: Board) -> str | None:
    """The code that gives this board, if one does."""
    table = table_of(board)
    if table is None:
        return None
    places, stride = _places_and_stride(board)
    number = _place_of(board) * pow(stride, -1, places) % places
    return _written(number) if number in _CODES[table.key, grid_of(board).side] else None


def _read(code: str) -> tuple[int, Table, int]:
    digits = re.sub(r"[\s\-\u2010-\u2015\N{MINUS SIGN}]", "", code)
    if digits and not digits.isdecimal():
        raise FileError(msg("A board code has only digits, 8 of them."))
    if len(digits) != CODE_DIGITS:
        raise FileError(msg("A board code has 8 digits, and this has {count}.", count=len(digits)))
    for (key, side), codes in _CODES.items():
        if int(digits) in codes:
            return int(digits), TABLES[key], side
    raise FileError(msg("No board has this code. Check each digit, and their order."))


def _written(number: int) -> str:
    return f"{number // 10_000:04}-{number % 10_000:04}"


def _ways(numbers: Board) -> int:
    """In how many orders they can stand."""
    return factorial(len(numbers)) // prod(map(factorial, Counter(numbers).values()))


def _places_and_stride(numbers: Board) -> tuple[int, int]:
    """A code is so many strides round the sorted list of all the numbers' orders.

    The stride is the list's golden section, so that codes which are close give boards which are
    not. It shares no factor with the list's length, so that it can be undone.
    """
    places = _ways(numbers) - 59  # which makes it a prime for the usual board
    golden = (isqrt(5 * places**2) - places) // 2
    return places, next(stride for stride in count(golden) if gcd(stride, places) == 1)


def _arrangement(numbers: Board, place: int) -> Board:
    left, ways, board = list(numbers), _ways(numbers), []
    while left:
        # Each number that is left begins an equal share of the ways that are left.
        number = left[place * len(left) // ways]
        skipped, ways = _narrowed(left, ways, number)
        place -= skipped
        left.remove(number)
        board.append(number)
    return tuple(board)


def _place_of(board: Board) -> int:
    ways, place = _ways(board), 0
    for square, number in enumerate(board):
        skipped, ways = _narrowed(sorted(board[square:]), ways, number)
        place += skipped
    return place


def _narrowed(left: list[int], ways: int, number: int) -> tuple[int, int]:
    """Of the `ways` to arrange `left`: how many begin below `number`, and how many with it."""
    return ways * left.index(number) // len(left), ways * left.count(number) // len(left)
