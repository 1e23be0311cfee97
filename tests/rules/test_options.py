"""Reading and writing options, and which of them the first release can read."""

import json
from dataclasses import replace
from itertools import permutations
from random import Random

import pytest

from game.language.messages import Message
from game.rules.core import UnreadableError
from game.rules.games import GAMES
from game.rules.snake import SnakeOptions
from game.rules.sums import SumKind
from game.rules.terragon import TerragonOptions
from game.rules.territory import TerritoryOptions


def rows(side, last=1):
    return [[1] * side] * (side - 1) + [[1] * (side - 1) + [last]]


def some_options(rng):
    """Each choice is most often the published one, so that single changes are well tried."""

    def pick(usual, *others):
        return usual if rng.random() < 0.75 else rng.choice(others)

    game = rng.choice([TerritoryOptions] * 3 + [TerragonOptions, SnakeOptions])
    players = pick(2, *game.player_counts)
    first, seats = pick(None, *range(1, players + 1)), range(players)
    if game is TerragonOptions:
        tiles = tuple(pick(12, 8, 11) for _ in seats)
        return game(first=first, refills=pick(True, False), tiles=tiles)
    sums = tuple(pick(SumKind.PUBLISHED, *SumKind) for _ in seats)
    numbers = [1, 18, 19, 216] if SumKind.TIMES in sums else [1, 18]
    board = tuple(rng.choices(numbers, k=pick(25, 16, 36)))
    dice = tuple(pick(4, 3, 5) for _ in seats)
    options = game(players=players, first=first, board=board, dice=dice, sums=sums)
    return options if game is SnakeOptions else replace(options, scoring=pick(1, 2, 3))


def is_first_release_board(board):
    return len(board) == 5 and all(len(row) == 5 and max(row) <= 18 for row in board)


# What the first release accepts. This describes a finished program, so it never changes.
FIRST_RELEASE = {
    "territory": {
        "first": lambda seat: seat in (1, 2),
        "board": is_first_release_board,
        "scoring": lambda method: method in (1, 2),
        "dice": lambda counts: len(counts) == 2 and set(counts) <= {3, 4},
    },
    "terragon": {"first": lambda seat: seat in (1, 2), "refills": lambda on: on in (True, False)},
}


def first_release_reads(game, given):
    known = FIRST_RELEASE.get(game, {})
    return bool(known) and all(name in known and known[name](given[name]) for name in given)


def test_options_are_read_back_and_need_format_2_exactly_if_the_first_release_refuses_them():
    rng, seen = Random(0), set()
    for _ in range(500):
        options = some_options(rng)
        written = json.loads(json.dumps(options.to_json()))
        assert GAMES[options.game].from_json(written) == options
        assert options.oldest_format == (1 if first_release_reads(options.game, written) else 2)
        seen.add((options.game, options.oldest_format))
    assert len(seen) == 5


def test_a_published_game_is_written_as_it_always_was():
    assert json.dumps(TerritoryOptions(first=2, dice=(4, 3)).to_json()) == (
        '{"board": [[8, 3, 12, 15, 11], [7, 18, 9, 17, 5], [2, 11, 6, 16, 10], [14, 8, 12, 6, 10], '
        '[13, 9, 1, 7, 4]], "scoring": 1, "dice": [4, 3], "first": 2}'
    )
    assert json.dumps(TerragonOptions(first=1).to_json()) == '{"refills": true, "first": 1}'


def test_the_order_of_the_keys_does_not_matter():
    sums = ["add", "two", "times"]
    given = {"first": 3, "board": rows(4, 48), "dice": [3, 4, 5], "sums": sums, "players": 3}
    expected = TerritoryOptions(
        players=3, first=3, board=(*[1] * 15, 48), dice=(3, 4, 5), sums=sums
    )
    for order in permutations(given.items()):
        assert TerritoryOptions.from_json(dict(order)) == expected


@pytest.mark.parametrize(("game", "dice"), [(TerritoryOptions, 4), (SnakeOptions, 3)])
def test_each_seat_gets_the_usual_dice_and_sums(game, dice):
    options = game.from_json({"players": 3})
    assert options == game(players=3)
    assert (options.dice, options.sums) == ((dice,) * 3, ("published",) * 3)


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [
        ("territory", {"players": 1}, '"players" must be 2, 3 or 4, not 1'),
        ("territory", {"players": "3"}, 'not "3"'),
        ("territory", {"players": 3, "first": 4}, '"first" must be 1, 2 or 3, not 4'),
        ("territory", {"players": 3, "dice": [4, 4]}, '"dice" must be a list of 3 entries'),
        ("territory", {"dice": [4, 4, 4]}, "two numbers"),
        ("territory", {"dice": [2, 4]}, "3, 4 or 5 dice, not 2"),
        ("territory", {"sums": "times"}, '"sums" must be a list of 2 entries'),
        ("territory", {"sums": ["add", "plus"]}, '"three" or "times", not "plus"'),
        ("territory", {"sums": ["add", ["add"]]}, "not a list"),
        ("territory", {"scoring": 4}, "1, 2 or 3, not 4"),
        ("territory", {"board": rows(3)}, "four rows of four"),
        ("territory", {"board": rows(7)}, "six of six"),
        ("territory", {"board": {"a": 1}}, "five rows of five"),
        ("territory", {"board": [*rows(6)[:5], [1]]}, "Row 6 of the board must be six numbers"),
        ("territory", {"board": rows(6, 48)}, 'f6 .* not 48. .* sums are "times"'),
        ("territory", {"board": rows(4, 0)}, r"d4 .* 1 to 18, not 0\.$"),
        ("territory", {"board": rows(4, 43), "sums": ["times"] * 2}, "three dice can make, not 43"),
        ("territory", {"board": rows(4, [1]), "sums": ["times"] * 2}, "not a list"),
        ("snake", {"players": 5}, "1, 2, 3 or 4, not 5"),
        ("snake", {"players": 1, "first": 2}, '"first" must be 1, not 2'),
        ("snake", {"players": 1, "dice": [3, 3]}, "a list of 1 entry"),
        ("snake", {"scoring": 1}, 'Snake has no option called "scoring"'),
        ("terragon", {"players": 2}, 'no option called "players"'),
        ("terragon", {"tiles": [12, 7]}, "8 to 12 tiles, not 7"),
        ("terragon", {"tiles": 10}, '"tiles" must be a list of 2 entries'),
    ],
)
def test_bad_options_name_their_cause_in_a_message(game, options, cause):
    with pytest.raises(UnreadableError, match=cause) as refusal:
        GAMES[game].from_json(options)
    assert isinstance(refusal.value.message, Message)
    assert str(refusal.value.message) == str(refusal.value)


def test_options_made_in_code_can_be_checked():
    options = TerritoryOptions(players=3, board=(48,) * 16, sums=("add", "add", "times"))
    options.check()
    with pytest.raises(UnreadableError, match='"times"'):
        options.with_players(2).check()
