"""The computer crosses bridges, goes round water and likes treasure."""

from dataclasses import replace
from random import Random

import pytest

from game.engine.computer import Level
from game.engine.tasks import finish
from game.games.territory.computer import MIND, expert
from game.games.territory.computer.map_masks import mask_grid
from game.games.territory.computer.playout import final_scores
from game.games.territory.computer.quick_rules import OPENS, quick_rules_for
from game.games.territory.computer.words import Effect, effect_of
from game.rules.grid import GRIDS
from game.rules.maps import Map
from game.rules.territory import COINS, TerritoryOptions
from game.sums.computer.masks import mask_of, squares_in
from game.sums.computer.trials import new_luck
from tests.games.territory.computer.positions import pictured
from tests.games.territory.computer.test_network import guess
from tests.levels import EVERY_CARE
from tests.rules.players import CANAL, shuffled
from tools.ai.arena_maps import scattered_map

WIDE = (2, 3, 5, 6)  # makes 1 to 11, 13 and 14
ISLANDS = Map((".#.#.", "#.#.#", ".#*#.", "#.#.#", ".#.#."))


@pytest.mark.parametrize("side", GRIDS)
def test_masks_touch_and_join_as_the_rules_say(side):
    rng = Random(side)
    for _ in range(30):
        options = TerritoryOptions(board=shuffled("classic", side), map=scattered_map(rng, side))
        grid, held = mask_grid(options), rng.sample(options.squares, 8)
        assert grid.groups_in(mask_of(held)) == list(map(mask_of, options.groups(held)))
        touched = {*held}.union(*(options.neighbours[square] for square in held))
        assert squares_in(grid.spread(mask_of(held))) == sorted(touched)


@pytest.mark.parametrize("scoring", [1, COINS])
@pytest.mark.parametrize("level", [Level.NORMAL, Level.OWL, Level.EXPERT])
def test_it_joins_its_groups_over_a_bridge(level, scoring, hasty):
    state = pictured("XX.OO XX..O ....O X..XO XX.XX", (4, 4, 4, 4), map=CANAL, scoring=scoring)
    assert str(finish(MIND.choose(state, level, Random(0))).move) == "claim b4"


@pytest.mark.parametrize("scoring", [1, COINS])
def test_every_level_hint_and_verdict_copes_when_nothing_can_be_joined(scoring, hasty):
    state, rng = pictured("X.O", WIDE, map=ISLANDS, scoring=scoring), Random(0)
    for level in EVERY_CARE:
        assert finish(MIND.choose(state, level, rng)).move in state.legal_moves()
    assert str(finish(MIND.hint(state, rng)).move) == "claim c3"
    verdict = finish(expert.weigh(state, [state.legal_moves()[0]], rng))
    assert verdict.played[0] < verdict.best


def test_a_quick_game_fills_all_the_land_and_none_of_the_water():
    options = TerritoryOptions(board=(2,) * 25, scoring=COINS, map=ISLANDS, dice=(5, 5), first=1)
    rules, rng = finish(quick_rules_for(options.opening())), Random(1)
    # Twelve coins, two for the treasure, and each player's best square again.
    assert sum(final_scores(rules, (0, 0, OPENS), new_luck(rng))) == 12 + 2 + 2 + 1


def test_the_numbers_under_water_change_no_guess():
    state = pictured("XX.OO .X..O", WIDE, map=CANAL)
    board = tuple(18 if at in CANAL.closed else n for at, n in enumerate(state.options.board))
    assert guess(replace(state, options=replace(state.options, board=board))) == guess(state)


def test_reasons_know_what_water_parts_and_a_bridge_joins():
    over_the_bridge = pictured("..... .X... ..... ..... ...X.", WIDE, map=CANAL)
    assert effect_of(over_the_bridge, over_the_bridge.options.claim(16)) is Effect.REACHES_OUT
    last_way_over = pictured("O.... ..... X.... XX... .....", (6, 6, 6, 6), map=CANAL)
    assert effect_of(last_way_over, last_way_over.options.claim(6)) is Effect.WALLS_OFF
    marooned = pictured("X", WIDE, map=ISLANDS)
    assert effect_of(marooned, marooned.options.claim(24)) is Effect.STRAYS
