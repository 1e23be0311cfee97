from collections import Counter
from hashlib import sha256
from itertools import combinations, product
from random import Random

import pytest

from game.rules.grid import GRIDS, PUBLISHED_BOARDS
from game.rules.tables import TABLES
from game.saves.text_files import FileError
from game.sums.board_codes import CODE_DIGITS, board_for, code_of, new_code, table_for

# The lowest code, another, and the highest. Every later version must give these boards.
PINNED = {
    "1000-0001": "9 14 11 10 8 / 8 13 3 5 7 / 10 2 4 11 15 / 6 16 6 7 9 / 18 17 12 12 1",
    "4821-7322": "15 2 9 12 10 / 14 9 5 8 1 / 4 6 3 18 6 / 7 8 13 17 7 / 11 16 12 11 10",
    "9999-9996": "8 10 8 15 11 / 3 7 17 9 2 / 5 11 12 4 14 / 10 9 13 6 7 / 12 1 6 16 18",
}


# For each table and size: the first of `some_codes`, and a digest of the boards of 300 of them.
DIGESTS = {
    ("first-sums", 4): ("0170-7277", "3f86e4829bc249f8"),
    ("first-sums", 5): ("0170-7374", "1b98de045e67fa01"),
    ("first-sums", 6): ("0170-7471", "5bf3ed965f1c4934"),
    ("up-to-12", 4): ("0170-7568", "f35f40dc0663fd66"),
    ("up-to-12", 5): ("0170-7665", "a99505296556d05a"),
    ("up-to-12", 6): ("0170-7762", "83f210ac3779d23c"),
    ("classic", 4): ("0170-7859", "d679b5185c726d09"),
    ("classic", 5): ("2366-6428", "5ca98400a7113e22"),
    ("classic", 6): ("0170-7956", "654ae5feef855c52"),
    ("times", 4): ("0170-8053", "e11a616d09cdab1a"),
    ("times", 5): ("0170-8150", "be435186d63ba2ed"),
    ("times", 6): ("0170-8247", "463618239b07d355"),
}
every_table = pytest.mark.parametrize(("key", "side"), list(product(TABLES, GRIDS)))


def some_codes(count, key="classic", side=5):
    rng = Random(1)
    return [new_code(rng, TABLES[key], side) for _ in range(count)]


@every_table
def test_every_table_keeps_its_codes(key, side):
    codes = some_codes(300, key, side)
    digest = sha256(repr([board_for(code) for code in codes]).encode()).hexdigest()[:16]
    assert (codes[0], digest) == DIGESTS[key, side]


@every_table
def test_a_code_tells_its_table_and_size_and_can_be_found_again(key, side):
    for code in some_codes(30, key, side):
        board = board_for(code)
        assert table_for(code) == TABLES[key]
        assert tuple(sorted(board)) == TABLES[key].numbers(side)
        assert code_of(board) == code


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


@every_table
def test_every_wrong_digit_and_every_swap_is_caught(key, side):
    for code in some_codes(30 if (key, side) == ("classic", 5) else 5, key, side):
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


@pytest.mark.parametrize("board", [*PUBLISHED_BOARDS, (1,) * 25, TABLES["times"].numbers(4)])
def test_other_boards_have_no_code(board):
    assert code_of(board) is None


@pytest.mark.parametrize(("key", "side"), [("classic", 5), ("first-sums", 4), ("classic", 6)])
def test_no_square_favours_a_number(key, side):
    boards = [board_for(code) for code in some_codes(1000, key, side)]
    numbers = TABLES[key].numbers(side)
    expected = {n: count * len(boards) / side**2 for n, count in Counter(numbers).items()}
    for square in GRIDS[side].squares:
        seen = Counter(board[square] for board in boards)
        chi_squared = sum((seen[n] - mean) ** 2 / mean for n, mean in expected.items())
        assert chi_squared < 48  # a fair shuffle of 18 numbers passes this 9,999 times in 10,000
