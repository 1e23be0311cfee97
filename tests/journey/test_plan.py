from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from game.engine.computer import RIVALS
from game.engine.match import Match, Step
from game.engine.setup import Seat, Setup
from game.engine.tasks import finish
from game.games import GAMES
from game.journey.art.signs import PICTURES
from game.journey.contents import BEGINNER, deal, puzzle_at, setup_at
from game.journey.plan import LANDS, STOPS, Challenge, Riddle, Tug, WholeGame, land_of
from game.journey.stars import game_stars
from game.players.looks import COLOURS, HATS
from game.rules.sums import Sum
from game.rules.tables import TABLES
from game.rules.territory import TerritoryOptions
from game.sums.working import Attempt


def test_each_rival_has_a_land_that_ends_with_their_match():
    assert tuple(land.rival for land in LANDS) == RIVALS
    assert len({stop.id for stop in STOPS}) == len(STOPS)
    for land in LANDS:
        assert isinstance(land.stops[-1], WholeGame)
        assert not GAMES[land.stops[-1].game].options.is_team


@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
def test_no_puzzle_comes_twice_and_every_idea_has_a_picture(table):
    riddles = [stop for stop in STOPS if isinstance(stop, Riddle)]
    puzzles = [puzzle_at(stop, GAMES[stop.game].kit.puzzles, table) for stop in riddles]
    assert len({puzzle.id for puzzle in puzzles}) == len(riddles)
    assert {puzzle.idea for puzzle in puzzles} <= PICTURES.keys()


def test_a_third_at_most_are_puzzles_and_no_two_neighbours_are_alike():
    assert 3 * sum(isinstance(stop, Riddle) for stop in STOPS) <= len(STOPS)
    for one, other in pairwise(STOPS):
        assert (type(one), one.game) != (type(other), other.game)
    for land in LANDS:
        goals = [stop.goal for stop in land.stops if isinstance(stop, Challenge)]
        assert len(set(goals)) == len(goals) > 1


def test_every_prize_can_be_won_with_no_clock():
    most = 3 * sum(not isinstance(stop, Tug) for stop in STOPS)
    assert max(prize.stars for prize in (*HATS.values(), *COLOURS.values())) <= most


def test_every_game_beyond_the_farm_is_on_its_lands_map_or_rocks():
    for stop in STOPS:
        if isinstance(stop, Challenge | WholeGame) and stop.game != "snake":
            kit = GAMES[stop.game].kit
            options = setup_at(stop, kit, TABLES["classic"], Seat(), Random()).options
            ground = options.map if stop.game == "territory" else options.rocks
            assert bool(ground) == (stop not in LANDS[0].stops)
            assert options == kit.in_land(options, land_of(stop).rival)


# The whole Journey is played at Times.
@pytest.mark.parametrize(("key", "side"), [("first-sums", 4), ("first-sums", 6), ("classic", 5)])
def test_the_hints_reach_every_goal_with_numbers(key, side):
    for stop in STOPS:
        if isinstance(stop, Challenge) and stop.game == "territory":
            trial = finish(
                deal(stop, GAMES[stop.game].kit, replace(TABLES[key], side=side), Seat())
            )
            match = trial.begin()
            assert match.state.turn == 1 and not trial.is_over(match)
            while not trial.is_over(match):
                match.play(match.next_dice())
                state, rng = match.state, match.thinking_random()
                if state.turn == 1:
                    match.play(finish(trial.goal.guide(state, rng)))
                else:
                    computer = GAMES[stop.game].kit.computer
                    match.play(finish(computer.choose(state, BEGINNER, rng)).move)
            assert trial.is_met(match)


def test_a_challenge_is_dealt_the_same_each_time():
    stop = next(stop for stop in STOPS if stop.id == "pond-round")
    one, other = (
        finish(deal(stop, GAMES[stop.game].kit, TABLES["up-to-12"], Seat())).begin() for _ in "12"
    )
    assert (one.state, one.next_dice()) == (other.state, other.next_dice())


def played(options, *events):
    match = Match(Setup(options, (Seat(),) * options.players))
    match.extend(Step(options.parse_event(event)) for event in events)
    return match


BOARD = (7,) * 15 + (18,)
THEIR_TURN = ("roll 1 1 1 1", "pass")


@pytest.mark.parametrize(
    ("roll", "move", "was_hinted", "stars"),
    [
        ("roll 3 4 1 1", "claim b1", False, 3),
        ("roll 3 4 1 1", "claim b1", True, 2),
        ("roll 3 4 1 1", "claim c3", False, 1),
        ("roll 3 4 1 1", "pass", False, 1),
        ("roll 6 6 6 6", "pass", False, 3),  # the dice gave no chance to join
    ],
)
def test_stars_in_territory_are_for_what_the_dice_allowed(roll, move, was_hinted, stars):
    options = TerritoryOptions(board=BOARD, first=1)
    match = played(options, "roll 3 4 1 1", "claim a1", *THEIR_TURN, roll, move)
    assert game_stars(match, GAMES["territory"].kit.journey_goals, was_hinted) == stars


@pytest.mark.parametrize(
    ("move", "stars"), [("claim b1", 3), ("claim c3", 1), ("block c3", 3), ("block b1", 1)]
)
def test_stars_in_snake(move, stars):
    options = GAMES["snake"].options(board=BOARD, first=1).with_players(1)
    match = played(options, "roll 3 4 1", "claim a1", "roll 3 4 1", move)
    assert game_stars(match, GAMES["snake"].kit.journey_goals, False) == stars


@pytest.mark.parametrize(
    ("roll", "spaces", "stars"),
    [(4, "-1,1 -1,0 0,-1 1,-1", 3), (4, "2,0 3,0 4,0 5,0", 1), (1, "2,0", 3)],
)
def test_stars_in_terragon(roll, spaces, stars):
    journey_goals = GAMES["terragon"].kit.journey_goals
    colours = ("red", "orange", "yellow", "pink")
    moves = (f"place {each} {space}" for each, space in zip(colours, spaces.split(), strict=False))
    options = journey_goals.options(TABLES["classic"], False, Random())
    match = played(options, "start 0,0 1,0 0,1", f"roll {roll}", *moves)
    assert not options.refills
    assert game_stars(match, journey_goals, False) == stars


@pytest.mark.parametrize(("answers", "stars"), [((7,), 3), ((8, 7), 2)])
def test_the_third_star_is_for_sums_that_were_right_at_once(answers, stars):
    match = played(TerritoryOptions(board=BOARD, first=1), "roll 3 4 1 1")
    match.annotate(tuple(Attempt(Sum((3, 4)), answer) for answer in answers))
    match.play(match.setup.options.parse_event("claim a1"))
    assert game_stars(match, GAMES["territory"].kit.journey_goals, False) == stars
