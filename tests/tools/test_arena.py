from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from game.engine.review import Review
from game.engine.tasks import finish
from game.games.territory.computer import MIND
from game.rules.tables import TABLES
from game.rules.territory import Pass, TerritoryOptions
from tests.games.territory.computer.positions import pictured
from tools.ai import arena, calibrate
from tools.ai import review_drift as bench_review
from tools.ai.bouts import Series, series_parser
from tools.ai.yardsticks import yardsticks


def test_wilsons_interval():
    assert arena.interval(0.5, 400) == pytest.approx((0.4512, 0.5488), abs=1e-4)
    assert arena.interval(1, 400) == pytest.approx((0.9905, 1), abs=1e-4)


def test_every_board_is_played_from_both_seats_with_both_starts():
    series = Series(TerritoryOptions(), ("random", "greedy"), games=16)
    bouts = [series.play(number) for number in range(series.games)]
    assert len({(bout.seat, bout.match.setup.options) for bout in bouts}) == 16
    assert all(bout.points(1) + bout.points(2) == 1 for bout in bouts)
    assert series.play(5).match.events == bouts[5].match.events


def test_one_of_three_takes_every_seat_with_every_start_at_a_table():
    parser = series_parser("")
    words = "territory greedy random --table first-sums --side 6 --option players=3"
    series = Series.from_command_line(parser, parser.parse_args(words.split()))
    bouts = [series.play(number) for number in range(9)]
    assert len({(bout.seat, bout.match.state.starter) for bout in bouts}) == 9
    for bout in bouts:
        options = bout.match.setup.options
        assert (options.sums, options.scoring) == (("add-two",) * 3, 3)
        assert tuple(sorted(options.board)) == TABLES["first-sums"].numbers(6)
        assert {decision.player for decision in bout.decisions[0]} == {bout.seat}
        assert sum(map(bout.points, options.seats)) == pytest.approx(1)


def test_a_team_wins_or_loses_together(capsys):
    arena.main(["snake", "normal", "--games", "3", "--jobs", "1"])
    assert capsys.readouterr().out.startswith("normal with normal: 100.0%")


def test_the_arena_counts_for_the_first_player_named(capsys):
    arena.main(["territory", "normal", "random", "--games", "12", "--jobs", "1"])
    share, tally, *_ = capsys.readouterr().out.splitlines()
    won, drawn, lost = (int(part.split()[-2]) for part in tally.split(","))
    assert won > lost
    assert share.startswith(f"normal against random: {(won + drawn / 2) / 12:.1%}")


@pytest.mark.parametrize(
    ("tool", "words", "cause"),
    [
        (arena, "territory easy planner", "no player 'planner'"),
        (arena, "territory easy easy --games 0", "above zero"),
        (arena, "territory easy easy --option scoring=4", "1, 2 or 3"),
        (arena, "terragon easy --table times", "no option"),
        (arena, "snake easy --side 4 --option players=5", "players"),
        (arena, "terragon easy easy --option refills", "NAME=JSON"),
        (calibrate, "territory easy easy", "--review"),
    ],
)
def test_bad_words_are_refused_with_their_cause(tool, words, cause, capsys):
    with pytest.raises(SystemExit):
        tool.main(words.split())
    assert cause in capsys.readouterr().err


def test_calibration_counts_each_position_for_the_favourite():
    games = [[(0.72, 1), (0.32, 0)], [(0.7, 0), (0.98, 0)]]
    rows = calibrate.table(games).splitlines()[2:]
    assert rows[0].startswith("| 70% | 3 | 2 | 70.0% | 66.7% |")
    assert rows[1].startswith("| 100% | 1 | 1 | 98.0% | 0.0% |")


@pytest.mark.parametrize("by_review", [False, True])
def test_a_games_last_forecast_is_its_result(by_review, hasty):
    series = Series(TerritoryOptions(), ("easy", "expert"), games=2)
    chance, points = calibrate.forecasts_of(series, by_review, 1)[-1]
    assert round(chance) == points


def test_exact_chances_do_not_drift_and_estimates_do(hasty):
    match = Series(TerritoryOptions(), ("random", "random"), games=1).play(0).match
    review = Review(match.states, match.events, MIND)
    finish(review.run())
    exact = [turn for turn in review.turns if len(match.states[turn.roll_index].free) <= 4]
    assert len(exact) > 1
    for turn, following in pairwise(exact):
        assert bench_review.chance_before(following) == pytest.approx(
            turn.chances[following.player - 1]
        )
    assert max(bench_review.drifts(review.turns)) > 0.001


def test_territorys_yardsticks_play_as_described():
    def moves(name, state):
        return Counter(yardsticks("territory")[name](state, Random(seed)) for seed in range(12))

    walled_in = pictured("XO... O", (2, 3, 5, 6))
    assert Pass() not in moves("random", walled_in)
    assert set(moves("greedy", walled_in)) == {Pass()}
    assert set(map(str, moves("greedy", pictured("X", (2, 3, 5, 6))))) == {"claim b1", "claim a2"}
    assert moves("sampler-30", pictured("X", (1, 1, 1, 1), may_end=True))[Pass()] > 6
