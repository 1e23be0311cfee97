import pytest

from game.rules.core import IllegalError, UnreadableError
from game.rules.grid import GRIDS, Edge, board_from_rows, board_rows
from game.rules.territory import Claim, TerritoryOptions
from tests.rules.players import after


def squares(side, names):
    return frozenset(map(GRIDS[side].parse, names.split()))


@pytest.mark.parametrize(("side", "c3", "last"), [(4, 10, "d4"), (5, 12, "e5"), (6, 14, "f6")])
def test_squares_are_counted_row_by_row(side, c3, last):
    grid = GRIDS[side]
    assert (grid.parse("c3"), grid.place(c3), grid.square_at(2, 2)) == (c3, (2, 2), c3)
    assert grid.name(grid.squares[-1]) == last
    assert [grid.parse(grid.name(square)) for square in grid.squares] == list(range(side * side))
    assert grid.neighbours[c3] == squares(side, "c2 b3 d3 c4")


@pytest.mark.parametrize(("side", "end"), [(4, "d1"), (5, "e1"), (6, "f1")])
def test_the_end_of_a_row_does_not_join_the_start_of_the_next(side, end):
    grid = GRIDS[side]
    assert grid.groups(squares(side, f"{end} a2 a3")) == [
        squares(side, end),
        squares(side, "a2 a3"),
    ]
    assert grid.edges(squares(side, end)) == {Edge.TOP, Edge.RIGHT}
    assert grid.edges(squares(side, f"a{side}")) == {Edge.BOTTOM, Edge.LEFT}
    assert not grid.edges(squares(side, "b2 c3"))


@pytest.mark.parametrize(("side", "name"), [(4, "e1"), (4, "a5"), (6, "g1"), (6, "a7")])
def test_a_square_off_the_board_is_refused_with_the_last_one_on_it(side, name):
    with pytest.raises(UnreadableError, match="a1 to d4" if side == 4 else "a1 to f6"):
        TerritoryOptions(board=(2,) * side * side).parse_event(f"claim {name}")


def test_a_claim_is_read_and_written_for_its_own_board():
    options = TerritoryOptions(board=(2,) * 36, first=1)
    rolled = after(options.opening(), "roll 1 1 1 1")
    assert options.parse_event("Claim F6") == options.claim(35) == rolled.legal_moves()[35]
    assert (str(options.claim(17)), str(Claim(17))) == ("claim f3", "claim c4")
    with pytest.raises(IllegalError, match="5×5 board, and this is 6×6"):
        rolled.apply(Claim(17))


@pytest.mark.parametrize("side", [4, 6])
def test_other_sizes_are_read_only_when_asked_for(side):
    board = tuple(square % 18 + 1 for square in range(side * side))
    assert board_from_rows(board_rows(board), any_size=True) == board
    with pytest.raises(UnreadableError, match="five rows of five"):
        board_from_rows(board_rows(board))
