from collections import Counter
from itertools import combinations
from random import Random

import pytest

from game.arithmetic.boards.codes import CODE_DIGITS, board_for, code_of, new_code
from game.rules.grid import PUBLISHED_BOARDS, SQUARES
from game.saves.files import FileError

# The lowest code, another, and the highest. Every later version must give these boards.
PINNED = {
    "1000-0001": "9 14 11 10 8 / 8 13 3 5 7 / 10 2 4 11 15 / 6 16 6 7 9 / 18 17 12 12 1",
    "4821-7322": "15 2 9 12 10 / 14 9 5 8 1 / 4 6 3 18 6 / 7 8 13 17 7 / 11 16 12 11 10",
    "9999-9996": "8 10 8 15 11 / 3 7 17 9 2 / 5 11 12 4 14 / 10 9 13 6 7 / 12 1 6 16 18",
}


def some_codes(count):
    rng = Random(1)
    return [new_code(rng) for _ in range(count)]


@pytest.mark.parametrize(("code", "numbers"), PINNED.items())
def test_codes_keep_their_boards(code, numbers):
    assert board_for(code) == tuple(map(int, numbers.replace("/", "").split()))


@pytest.mark.parametrize("typed", ["48217322", " 4821 7322\n", "48-21-73-22", "4821\xa0–\xa07322"])
def test_spaces_and_dashes_do_not_matter(typed):
    assert board_for(typed) == board_for("4821-7322")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "8 digits, and this has 0"),
        ("4821-732", "8 digits, and this has 7"),
        ("4821-73220", "8 digits, and this has 9"),
        ("482l-7322", "only digits"),
        ("4821-732²", "only digits"),
        ("0000-0000", "No board has this code"),
    ],
)
def test_what_is_not_a_code_is_refused(typed, cause):
    with pytest.raises(FileError, match=cause):
        board_for(typed)


def test_every_wrong_digit_and_every_swap_is_caught():
    for code in some_codes(30):
        digits = code.replace("-", "")
        places = range(CODE_DIGITS)
        slips = {f"{digits[:i]}{digit}{digits[i + 1 :]}" for i in places for digit in range(10)}
        for i, j in combinations(places, 2):
            slips.add(digits[:i] + digits[j] + digits[i + 1 : j] + digits[i] + digits[j + 1 :])
        for slip in slips - {digits}:
            with pytest.raises(FileError):
                board_for(slip)


def test_a_code_shuffles_the_published_numbers_and_can_be_found_again():
    for code in some_codes(200):
        board = board_for(code)
        assert sorted(board) == sorted(PUBLISHED_BOARDS[0])
        assert code_of(board) == code


@pytest.mark.parametrize("board", [*PUBLISHED_BOARDS, (1,) * 25])
def test_other_boards_have_no_code(board):
    assert code_of(board) is None


def test_no_square_favours_a_number():
    boards = [board_for(code) for code in some_codes(1000)]
    expected = {n: count * len(boards) / 25 for n, count in Counter(PUBLISHED_BOARDS[0]).items()}
    for square in SQUARES:
        seen = Counter(board[square] for board in boards)
        chi_squared = sum((seen[n] - mean) ** 2 / mean for n, mean in expected.items())
        assert chi_squared < 48  # a fair shuffle passes this 9,999 times in 10,000
