"""Choosing boards to print."""

from dataclasses import replace
from random import Random
from typing import TypeAlias

from game.arithmetic.boards.codes import board_for, new_code
from game.language.messages import msg
from game.paper.printer import Sheet
from game.rules.claiming import ClaimingOptions
from game.rules.grid import PUBLISHED_BOARDS
from game.saves.text_files import FileError

MOST_SHUFFLED = 200

BoardSheet: TypeAlias = Sheet[ClaimingOptions]


def published_sheets(options: ClaimingOptions) -> list[BoardSheet]:
    return [
        Sheet(msg("Board {number}", number=number), replace(options, board=board))
        for number, board in enumerate(PUBLISHED_BOARDS, start=1)
    ]


def shuffled_sheets(options: ClaimingOptions, count: int, rng: Random) -> list[BoardSheet]:
    """Boards that all differ, since no two codes share a board."""
    if not 1 <= count <= MOST_SHUFFLED:
        complaint = msg("Choose from 1 to {most} shuffled boards, not {count}.")
        raise FileError(complaint.filled(most=MOST_SHUFFLED, count=count))
    codes: dict[str, None] = {}
    while len(codes) < count:
        codes[new_code(rng)] = None
    return [
        Sheet(msg("Shuffled board {number}", number=n), replace(options, board=board_for(c)), c)
        for n, c in enumerate(codes, start=1)
    ]
