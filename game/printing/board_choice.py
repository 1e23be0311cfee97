"""Choosing boards to print."""

from dataclasses import replace
from random import Random
from typing import TypeAlias

from game.language.messages import Text, msg
from game.paper.sheets import Sheet
from game.rules.cards import Card, through
from game.rules.claiming import ClaimingOptions
from game.rules.grid import PUBLISHED_BOARDS
from game.rules.tables import Table, table_of
from game.saves.text_files import FileError
from game.sums.board_codes import board_for, code_of, new_code

MOST_SHUFFLED = 200

BoardSheet: TypeAlias = Sheet[ClaimingOptions]


def at_table(options: ClaimingOptions, table: Table, card: Card | None = None) -> ClaimingOptions:
    """With the table's sums for everybody, and its scoring if the game keeps a score."""
    scoring = {"scoring": table.scoring} if "scoring" in options.to_json() else {}
    moved = replace(options, sums=(table.sums,), board=through(card, table.numbers()), card=card)
    return options.from_json(moved.to_json() | scoring)


def published_sheets(options: ClaimingOptions) -> list[BoardSheet]:
    return [sheet_of(replace(options, board=board)) for board in PUBLISHED_BOARDS]


def sheet_of(options: ClaimingOptions, own_title: Text = "") -> BoardSheet:
    """Under the board's usual name, and with its code if it has one."""
    board = options.dice_board
    code, table = code_of(board), table_of(board)
    if board in PUBLISHED_BOARDS:
        return Sheet(msg("Board {number}", number=PUBLISHED_BOARDS.index(board) + 1), options)
    return Sheet(own_title or (_title(options, table) if code and table else ""), options, code)


def _title(options: ClaimingOptions, table: Table) -> Text:
    return msg("Card {card}", card=options.card.label) if options.card else table.title


def shuffled_sheets(
    options: ClaimingOptions, table: Table, side: int | None, count: int, rng: Random
) -> list[BoardSheet]:
    """Boards that all differ, since no two codes share a board."""
    if not 1 <= count <= MOST_SHUFFLED:
        complaint = msg("Choose from 1 to {most} shuffled boards, not {count}.")
        raise FileError(complaint.filled(most=MOST_SHUFFLED, count=count))
    codes: dict[str, None] = {}
    while len(codes) < count:
        codes[new_code(rng, table, side)] = None
    title = msg("{table}, board {number}", table=_title(options, table))
    if table.key == "classic":
        title = msg("Shuffled board {number}")
    return [
        Sheet(title.filled(number=number), options.with_board(board_for(code)), code)
        for number, code in enumerate(codes, start=1)
    ]
