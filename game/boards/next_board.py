"""Which board a round of a number game is played on."""

from random import Random

from game.rules.grid import PUBLISHED_BOARDS, Board, grid_of
from game.rules.tables import table_of
from game.sums.board_codes import board_for, code_of, new_code


def board_after(chosen: Board, rounds_played: int, rng: Random) -> Board:
    """Each published board once, and then shuffles. One that has no code was typed, and stays."""
    is_published, table = chosen in PUBLISHED_BOARDS, table_of(chosen)
    if not (rounds_played and table and (is_published or code_of(chosen))):
        return chosen
    if is_published and rounds_played < len(PUBLISHED_BOARDS):
        number = PUBLISHED_BOARDS.index(chosen) + rounds_played
        return PUBLISHED_BOARDS[number % len(PUBLISHED_BOARDS)]
    return board_for(new_code(rng, table, grid_of(chosen).side))
