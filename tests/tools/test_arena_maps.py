from random import Random

from game.engine.computer import RIVALS
from game.rules.grid import GRIDS
from game.rules.maps import read_map
from game.rules.territory import Pass, TerritoryOptions
from tests.rules.players import CANAL
from tools.ai import arena_maps
from tools.ai.arena_maps import Course, course_of, scattered_map
from tools.ai.bouts import Series


def test_scattered_maps_are_legal_and_all_different():
    for side, grid in GRIDS.items():
        maps = {scattered_map(Random(seed), side) for seed in range(40)}
        assert len(maps) == 40
        assert all(read_map(list(each.rows), grid) == each for each in maps)


def test_a_turn_is_idle_when_no_claim_gains():
    series = Series(TerritoryOptions(map=CANAL), ("normal", "greedy"), games=1)
    bout, course = series.play(0), course_of(series, 0)
    assert course.turns == sum(map(len, bout.decisions))
    assert 0 < course.idle_turns < course.turns
    unmakeable = TerritoryOptions(board=(18,) * 25, sums=("add-two",))
    stuck = Series(unmakeable, ("greedy", "greedy"), games=1, boards=None)
    assert stuck.play(0).match.events.count(Pass()) == 2
    assert course_of(stuck, 0) == Course(turns=2, idle_turns=2, starters_share=0.5)


def test_a_map_is_judged_beside_the_plain_board():
    plain = Course(20, 4, 0.55)
    assert Course(10, 2.9, 0.59).faults(plain) == []
    assert Course(10, 3.1, 0.61).faults(plain) == ["too idle", "unfair"]


def test_one_player_surveys_every_land_and_two_meet_on_scattered_maps(capsys):
    arena_maps.main(["greedy", "--games", "2", "--side", "4"])
    rows = capsys.readouterr().out.splitlines()[2:]
    assert [row.split()[1] for row in rows] == list(RIVALS)
    arena_maps.main(["easy", "greedy", "--games", "2", "--table", "first-sums"])
    assert capsys.readouterr().out.startswith("easy against greedy: ")
