import json
from random import Random

import pytest

from game.boards.typed import TypedBoard, parse_board, read_board, readings_of
from game.rules.grid import NUMBERS, PUBLISHED_BOARDS, board_rows
from game.rules.sums import SumKind
from game.saves.text_files import SIZE_LIMIT, FileError

BOARD = PUBLISHED_BOARDS[0]
ROWS = board_rows(BOARD)
SEPARATORS = ["\t", ",", ", ", " , ", ";", "; ", " ", "    ", "\xa0", "\u202f", "|", " | "]
TITLES = [
    "Board 3",
    "2024",
    "Class 3, week 2",
    "3B",
    "Sums 1 2 3",
    "Numbers 1, 2, 3 and 4",
    "25.12.2024",
    "Week 2: adding; taking away",
    "Élodie’s board (1–18)",
    "B I N G O",
    "A bad cab ride",
    "Row 3",
    'The "hard" one',
    "[draft] 2",
]


def typed(separator=" ", cell="{}", line="{}", rows=ROWS):
    """`line` may use {n} for the row's number and {letter} for a letter in its place."""
    return "\n".join(
        line.format(separator.join(map(cell.format, row)), n=n, letter="ABCDEFGHIJ"[n - 1])
        for n, row in enumerate(rows, start=1)
    )


def with_cell(text, row=1, column=2):
    rows = [list(numbers) for numbers in ROWS]
    rows[row][column] = text
    return rows


def complaint(text):
    with pytest.raises(FileError) as refusal:
        parse_board(text)
    return str(refusal.value)


FORMS = {
    "quoted cells": typed(",", '"{}"'),
    "quoted cells and spaces": typed(" ", '"{}"'),
    "whole rows quoted": typed(",", line='"{}"'),
    "whole rows in one column": typed(" ", line="{};;;"),
    "decimal points": typed(",", "{}.0"),
    "three decimal places throughout": typed(",", "{}.000"),
    "decimal commas and semicolons": typed(";", "{},00"),
    "decimal commas and tabs": typed("\t", "{},00"),
    "decimal commas and spaces": typed(" ", "{},00"),
    "decimal commas in quotes": typed(",", '"{},00"'),
    "decimal commas, one a line": typed("\n", "{},00"),
    "leading zeros": typed(" ", "{:02}"),
    "a spreadsheet's text cells": typed(",", '="{:02}"'),
    "aligned by hand": typed(" ", "{:2}"),
    "indented unevenly": typed(", ", line="{:>20}"),
    "indented, on one line": "  " + typed(",").replace("\n", " "),
    "tabs and spaces mixed": typed("\t").replace("\t12\t", "  12 "),
    "one row typed another way": typed(", ").replace("7, 18, 9, 17, 5", "7 18 9 17 5"),
    "trailing separators": typed(";", line="{};;"),
    "empty rows": ",,,,\n\n" + typed(",", line="{}\n,,,,\n"),
    "empty columns": typed(";;", line=";;{}"),
    "empty quoted cells": '"","",""\n' + typed(",", '"{}"', '"",{},""'),
    "a paste trimmed at its start": typed("\t", line="\t\t{}").strip(),
    "a whole sheet of empty cells": typed(",", line="{}" + "," * 16_000) + "\n,,,," * 5000,
    "sep line": "sep=;\n" + typed(";"),
    "sep line with commas": '"sep=,"\n' + typed(","),
    "markdown": "|a|b|c|d|e|\n|:-:|---|---|---|--:|\n" + typed(" | ", line="| {} |"),
    "markdown with no header": "| | | | | |\n|-|-|-|-|-|\n" + typed("|", line="|{}|"),
    "markdown with row numbers": "| |a|b|c|d|e|\n|-|-|\n" + typed("|", line="| **{n}** |{}|"),
    "a code fence": f"```\n{typed()}\n```",
    "drawn boxes": typed(" │ ", line="├──┼──┤\n│ {} │"),
    "letters only": "a b c d e\n" + typed(),
    "row numbers only": typed("\t", line="{n}\t{}"),
    "letters and row numbers": ",A,B,C,D,E\n" + typed(",", line="{n},{}"),
    "a word in the corner": "Row;A;B;C;D;E\n" + typed(";", line="{n};{}"),
    "labels on every side": "a b c d e\n" + typed(line="{n} {} {n}") + "\na b c d e",
    "a spreadsheet's own labels": "\tB\tC\tD\tE\tF\n" + typed("\t", line="1{n}\t{}"),
    "numbers above, letters beside": "\t1\t2\t3\t4\t5\n" + typed("\t", line="{letter}\t{}"),
    "numbers above and beside": "  1 2 3 4 5\n" + typed(line="{n} {}"),
    "a numbered list": typed(", ", line="{n}. {}"),
    "a list with dashes": typed(line="- {}"),
    "a list with bullets": typed(", ", line="• {}"),
    "columns by name": "Column 1,Column 2,Column 3,Column 4,Column 5\n" + typed(","),
    "markdown columns by name": "|Col1|Col2|Col3|Col4|Col5|\n|-|\n" + typed("|", line="|{}|"),
    "labels from zero": ",0,1,2,3,4\n"
    + "\n".join(f"{n},{row}" for n, row in enumerate(typed(",").splitlines())),
    "rows by name": typed(", ", line="Row {n}: {}"),
    "row numbers behind a bar": typed(line="{n} | {}"),
    "one cell a line": typed("\n"),
    "a web page with labels": "a\nb\nc\nd\ne\n" + typed("\n\n", line="{n}\n{}"),
    "one line": typed(",").replace("\n", ","),
    "one line in five groups": typed(" ").replace("\n", " / "),
    "one line, commas and semicolons": typed(",").replace("\n", ";"),
    "a note below": typed() + "\n\nGood luck, class 3!",
    "a date below": typed() + "\n25/12/2024",
    "invisible marks": "\ufeff" + typed(" ", "\u200e{}\u200b") + "\x1a",
    "json rows": json.dumps(ROWS, indent=1),
    "json numbers as text": json.dumps([list(map(str, row)) for row in ROWS]),
    "json on one line": json.dumps(BOARD),
    "rows in brackets": typed(", ", line="[{}],"),
    "the board command's line": json.dumps({"ok": True, "board": ROWS}),
}


@pytest.mark.parametrize("text", FORMS.values(), ids=FORMS)
def test_every_form_gives_the_same_board(text):
    assert parse_board(text) == TypedBoard(BOARD, "")


@pytest.mark.parametrize("title", TITLES)
@pytest.mark.parametrize("separator", [" ", ",", "\t", "\n"])
def test_a_title_is_kept_as_typed(title, separator):
    assert parse_board(f"{title}\n{typed(separator)}") == TypedBoard(BOARD, title)


@pytest.mark.parametrize(
    ("above", "title"),
    [
        ("Board 3;;;;\n;;;;\n", "Board 3"),
        (';"Class 3; ""red"" table";;\n', 'Class 3; "red" table'),
        ('"","Board 3","",""\n', "Board 3"),
        ("## Board 3\n\n", "Board 3"),
        ("**Board 3**\n", "Board 3"),
        ("sep=;\nBoard 3\nMade on Monday\na;b;c;d;e\n", "Board 3"),
        ("Board 3;a;b;c;d;e\n", "Board 3"),
        ("Board 3 a b c d e\n", "Board 3"),
    ],
)
def test_a_title_loses_only_its_wrapping(above, title):
    assert parse_board(above + typed(";")) == TypedBoard(BOARD, title)


def test_a_title_may_share_the_line_of_numbers():
    assert parse_board("Board 3: " + " ".join(map(str, BOARD))) == TypedBoard(BOARD, "Board 3")


@pytest.mark.parametrize("letters", ["", "a b c d e\n"])
def test_a_board_that_counts_from_one_to_five_is_not_taken_for_labels(letters):
    rows = [[1, 2, 3, 4, 5], [2] * 5, [3] * 5, [4] * 5, [5] * 5]
    assert board_rows(parse_board(letters + typed(rows=rows)).board) == rows


@pytest.mark.parametrize("separator", ["\t", ";", " ", "|", "\n"])
@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        ("19", "is not from 1 to 18"),
        ("0", "is not from 1 to 18"),
        ("-9", "is not from 1 to 18"),
        ("9.5", "is not a whole number"),
        ("9,5", "is not a whole number"),
        ("1/2", "is not a whole number"),
        ("9½", "is not a whole number"),
        ("1O", "is not a number"),
        ("nine", "is not a number"),
        ("1²", "is not a number"),
        ("1_0", "is not a number"),
        ("1e1", "is not a number"),
        ("1,000", "may mean 1 or 1000"),
    ],
)
def test_a_bad_cell_is_named(cell, cause, separator):
    message = complaint(typed(separator, rows=with_cell(cell)))
    assert message.startswith(f'Row 2, column c holds "{cell}", which {cause}')


REFUSALS = {
    "nothing": (" \n,,\n", "no board here"),
    "only words": ("Dear parents,\nhello", "no board here"),
    "an empty cell": (typed(",", rows=with_cell("")), "Row 2, column c is empty"),
    "an empty cell among spaces": (typed(", ", rows=with_cell("")), "Row 2, column c is empty"),
    "an empty first cell": (typed("\t", rows=with_cell("", 0, 0)), "Row 1, column a is empty"),
    "an empty last cell": (typed(",", rows=with_cell("", 3, 4)), "Row 4 has only 4 of its 5"),
    "a number left out": (typed(rows=with_cell("")), "Row 2 has only 4 of its 5"),
    "a number too many": (typed(rows=with_cell("9 9")), 'Row 2 has an extra "5" after column e'),
    "a space in a number": (typed(",", rows=with_cell("1 2")), 'Row 2, column c holds "1 2"'),
    "a number on the wrong row": (typed().replace("11\n7 ", "11 7\n"), "Row 1 has an extra"),
    "a shifted row": (typed(",").replace("\n2,", "\n,2,"), "Row 3 is out of line"),
    "a gap and an extra": (typed(",", rows=with_cell(",9")), "Row 2 is out of line"),
    "a fraction that fills a gap": (typed().replace("9 17", "9,17"), "not a whole number"),
    "a typo in the first cell": (typed("\n", rows=with_cell("8x", 0, 0)), "Row 1, column a"),
    "a typo in the last cell": (typed("\n", rows=with_cell("4x", 4, 4)), "Row 5, column e"),
    "four rows": (typed(rows=ROWS[:4]), "4×4, 5×5 or 6×6 numbers, and this is 4×5"),
    "six rows": (typed(rows=[*ROWS, ROWS[0]]), "this is 6×5"),
    "six rows, the first mistyped": ("8 3 l2 15 11\n" + typed(), "this is 6×5"),
    "six rows, the first all typos": ("1O,l2,3,I4,5\n" + typed(","), "this is 6×5"),
    "words in the first row": (typed(",").replace("8,3,", "eight,three,"), "Row 1, column a"),
    "errors in the last row": (typed(",").replace(",7,4", ",#REF!,#REF!"), "Row 5, column d"),
    "a split number that fills a gap": (
        typed("\t").replace("12\t15\t11", "1 2\t15\t"),
        'Row 1, column c holds "1 2"',
    ),
    "one dash, which may be a minus": ("- " + typed(), 'Row 1, column a holds "-"'),
    "named columns and no column e": (
        "Row,Col 1,Col 2,Col 3,Col 4\n" + typed(",", line="{n},{}", rows=[r[:4] for r in ROWS]),
        "must run from a, left to right",
    ),
    "a lone number above": ("7\n" + typed(), 'alone on a line, "7"'),
    "a lone number below": (typed() + "\n7", 'alone on a line, "7"'),
    "column numbers or a sixth row": ("1 2 3 4 5\n" + typed(), "this is 6×5"),
    "a sixth column": (typed(line="7 {}"), "Row 1 has an extra"),
    "a sixth column that counts up": (typed(line="1{n} {}"), "Row 1 has an extra"),
    "row numbers upside down": (
        "\n".join(reversed(typed(line="{n}: {}").splitlines())),
        "row numbers must run",
    ),
    "letters out of order": ("e d c b a\n" + typed(), "must run from a, left to right"),
    "row numbers and a short row": (
        typed(line="{n} {}", rows=with_cell("")),
        "Row 2 has only 4 of its 5",
    ),
    "row numbers and no column e": (
        ",a,b,c,d,e\n" + typed(",", line="{n},{}", rows=[row[:4] for row in ROWS]),
        "Row 1 has only 4 of its 5",
    ),
    "row numbers, spaces and no column e": (
        "  a b c d e\n" + typed(line="{n} {}", rows=[row[:4] for row in ROWS]),
        "Row 1 has only 4 of its 5",
    ),
    "a row number left out": (
        ",a,b,c,d,e\n" + typed(",", line="{n},{}").replace("\n3,", "\n,"),
        "row numbers must run",
    ),
    "a numbered list of short rows": (
        typed(line="{n}. {}", rows=[row[:4] for row in ROWS]),
        "Row 1 has only 4 of its 5",
    ),
    "three rows of four": ("a b c d\n" + typed(rows=[r[:4] for r in ROWS[:3]]), "this is 3×4"),
    "seven rows of seven": (typed(rows=[BOARD[:7]] * 7), "this is 7×7"),
    "six columns under five letters": (
        "a b c d e\n" + typed(rows=[BOARD[:6]] * 6),
        "one for each column",
    ),
    "24 on a line": (" ".join(map(str, BOARD[1:])), "16, 25 or 36 numbers, and this has 24"),
    "26 in a column": (typed("\n") + "\n9", "16, 25 or 36 numbers, and this has 26"),
    "a large number at the end": (typed("\n") + "\n1112", "16, 25 or 36 numbers, and this has 26"),
    "two boards": (f"One\n{typed()}\n\nTwo\n{typed()}", "more than one board"),
    "two boards side by side": (typed(line="{0}   {0}"), "more than one board"),
    "a record": ('{"format": 1, "events": []}', "record of a game"),
    "bad json rows": (json.dumps(with_cell(19)), 'Row 2, column c holds "19"'),
    "many lines": ("8\n" * (SIZE_LIMIT // 2), "far more than one board"),
    "a huge number": ("8" * SIZE_LIMIT, "far more than one board"),
    "deep brackets": ("[" * SIZE_LIMIT, "no board here"),
    "a huge paste": (" " * SIZE_LIMIT + typed(), "limit of 1 MB"),
}


@pytest.mark.parametrize(("text", "cause"), REFUSALS.values(), ids=REFUSALS)
def test_what_is_in_doubt_is_refused_with_its_cause(text, cause):
    assert cause in complaint(text)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_files_in_any_encoding(tmp_path, encoding, line_end):
    text = "Élodie’s board\n" + typed("\xa0")
    path = tmp_path / "board.csv"
    path.write_bytes(text.replace("\n", line_end).encode(encoding))
    assert read_board(path) == TypedBoard(BOARD, "Élodie’s board")


def test_a_code_fences_language_is_no_title():
    assert parse_board(f"```csv\nOur board\n{typed()}\n```") == TypedBoard(BOARD, "Our board")


BAD_FILES = {
    "board.XLSX": (b"x" * (SIZE_LIMIT + 1), "save it as CSV"),
    "board.xls": (b"", "save it as CSV"),
    "board.ods": (b"", "save it as CSV"),
    "board.numbers": (b"", "save it as CSV"),
    "renamed xlsx.csv": (b"PK\x03\x04\x14\0", "save it as CSV"),
    "renamed xls.csv": (b"\xd0\xcf\x11\xe0\xa1\xb1", "save it as CSV"),
    "rich text.txt": (b"{\\rtf1 8 3 12}", "not plain text"),
    "picture.png": (b"\x89PNG\r\n\x1a\n\0\0\0\0", "not a text file"),
    "large.csv": (b" " * (SIZE_LIMIT + 1), "limit of 1 MB"),
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_files_that_are_not_typed_boards(tmp_path, name):
    data, advice = BAD_FILES[name]
    (tmp_path / name).write_bytes(data)
    with pytest.raises(FileError, match=advice):
        read_board(tmp_path / name)


def other_forms(rows):
    side = len(rows)
    letters, numbers = ",".join("abcdef"[:side]), ",".join("123456"[:side])
    numbered = typed(",", line="{n},{}", rows=rows)
    return [
        typed(rows=rows).replace("\n", " "),
        typed(rows=rows).replace("\n", " / "),
        typed(line="- {}", rows=rows),
        typed(", ", line="Row {n}: {}", rows=rows),
        json.dumps({"board": rows}),
        numbered,
        f",{letters}\n{numbered}".replace(",", "\n"),
        *(f"{corner},{numbers}\n{numbered}" for corner in ("", "Row", "#", "0")),
        f",{numbers}\n" + typed(",", line="{letter},{}", rows=rows),
        ",".join(f"Column {n + 1}" for n in range(side)) + "\n" + typed(",", rows=rows),
    ]


@pytest.mark.parametrize("side", [4, 5, 6])
def test_every_size_is_read_with_or_without_labels(side):
    board = (BOARD * 2)[: side * side]
    for text in other_forms(board_rows(board)):
        assert parse_board(text) == TypedBoard(board, ""), text
    assert parse_board("Board 3: " + " ".join(map(str, board))) == TypedBoard(board, "Board 3")


@pytest.mark.parametrize(
    ("side", "cell", "cause"),
    [
        (4, "x", 'Row 4, column d holds "x", which is not a number.'),
        (4, "", "Row 4 has only 3 of its 4 numbers."),
        (4, "2 3", 'Row 4 has an extra "3" after column d.'),
        (
            6,
            "23",
            'Row 6, column f holds "23", which is not from 1 to 18. It needs the sums “Times”.',
        ),
        (6, "43", 'Row 6, column f holds "43", which is not from 1 to 18.'),
    ],
)
@pytest.mark.parametrize("line", ["{}", "{n} {}"])
def test_a_slip_is_named_by_its_place_at_its_size(side, cell, cause, line):
    rows = board_rows((*(BOARD * 2)[1 : side * side], cell))
    assert complaint(typed(line=line, rows=rows)) == cause


def test_times_takes_only_what_three_dice_can_make():
    assert parse_board(typed(rows=with_cell(216)), [SumKind.TIMES]).board[7] == 216
    with pytest.raises(FileError, match='c holds "43", which no sum of three dice makes'):
        parse_board(typed(rows=with_cell(43)), [SumKind.TIMES])


@pytest.mark.parametrize("top", [[7, 1, 2, 3, 4], [1, 2, 3, 4, 5]])
def test_a_numbered_four_by_four_that_looks_like_five_has_both_readings(top):
    rows = [top, *([label, 9, 8, 7, 6] for label in top[1:])]
    assert board_rows(parse_board(typed(rows=rows)).board) == rows
    _, smaller = readings_of(typed(rows=rows))
    assert smaller.entries == ("9", "8", "7", "6") * 4


@pytest.mark.parametrize("letters", ["", "a b c d e f\n"])
def test_a_table_of_products_keeps_its_first_row_and_column(letters):
    rows = [[down * across for across in range(1, 7)] for down in range(1, 7)]
    assert board_rows(parse_board(letters + typed(rows=rows), [SumKind.TIMES]).board) == rows


def dressed(rows, rng):
    """The rows in a random mix of the forms above."""
    separator = rng.choice(SEPARATORS)
    cells = ["{}", "{:0>2}", "{}.0", '"{}"', '"{},00"', *["{},00"] * ("," not in separator)]
    cell, numbered, lettered = rng.choice(cells), rng.random() < 0.4, rng.random() < 0.4
    table = [[str(n)] * numbered + [*map(cell.format, row)] for n, row in enumerate(rows, start=1)]
    table[:0] = [[""] * numbered + list(rng.choice(["abcdef", "ABCDEF"])[: len(rows)])] * lettered
    before, after = separator * rng.randrange(3), separator * rng.randrange(3)
    lines = [before + separator.join(row) + after for row in table]
    if rng.random() < 0.15:
        lines = [cell for row in table for cell in row]
    lines[:0] = [rng.choice(TITLES) + after] * rng.randrange(2)
    return rng.choice(["\n", "\r\n", "\r", "\n\n", f"\n{separator * 4}\n"]).join(lines)


def random_rows(rng, side, numbers=NUMBERS):
    return board_rows(rng.choices(numbers[: rng.choice([5, None])], k=side * side))


@pytest.mark.parametrize(("side", "count"), [(4, 100), (5, 500), (6, 100)])
def test_any_board_in_any_mix_of_forms(side, count):
    rng = Random(1)
    for _ in range(count):
        rows = random_rows(rng, side, sorted(SumKind.TIMES.numbers))
        text = dressed(rows, rng)
        assert board_rows(parse_board(text, [SumKind.TIMES]).board) == rows, text


@pytest.mark.parametrize(("side", "count"), [(4, 100), (5, 500), (6, 100)])
def test_a_missing_extra_or_wrong_number_is_never_read_as_a_board(side, count):
    rng = Random(2)
    for _ in range(count):
        rows = random_rows(rng, side)
        place = rng.randrange(side)
        rng.choice(rows)[place : place + 1] = rng.choice([[], [1, 7], [19], [0], ["7x"], ["2.5"]])
        complaint(dressed(rows, rng))


def test_mangled_text_gives_a_board_or_a_refusal():
    rng = Random(3)
    texts = [text for text in FORMS.values() if len(text) < 1000]
    outcomes = set()
    for _ in range(1000):
        letters = list(rng.choice(texts))
        for _ in range(rng.choice([1, 3, 20])):
            place = rng.randrange(len(letters) + 1)
            letters[place : place + rng.randrange(4)] = rng.choice('019ae²٣ß\0\t\n\r ,;|".:/*=[{-')
        try:
            board = parse_board("".join(letters)).board
        except FileError:
            outcomes.add("refused")
        else:
            assert len(board) == 25
            assert set(board) <= set(NUMBERS)
            outcomes.add("read")
    assert outcomes == {"read", "refused"}
