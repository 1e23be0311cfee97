import re
from datetime import date, timedelta

import pytest

from game.engine.setup import SumHelp
from game.play import puzzle_book
from game.play.scene import PlayScene
from game.puzzles.chooser import PuzzlesScene
from game.puzzles.daily import daily_is_new
from game.puzzles.shelf import ShelfScene
from game.puzzles.solving import PuzzleAttempt, PuzzleAward, PuzzleRequest
from game.rules.core import Expects
from game.rules.hexes import neighbours
from game.rules.sums import SumKind
from game.rules.territory import Claim, Pass
from game.shell.hand import IDLE_SECONDS
from tools.drive.screens.puzzles import make, open_puzzle, wrong_claim
from tools.puzzles.proof import lines_capturing


def stars_kept(robot, puzzle):
    return robot.app.services.progress.figure(f"stars/puzzle/{puzzle.id}")


def waste_a_tile(robot):
    state = robot.match.state
    touching = {
        space: sum(s in state.table for s in neighbours(space)) for space in state.open_spaces
    }
    make(robot, min(state.legal_moves(), key=lambda move: touching[move.space]))


def test_no_puzzle_is_read_at_launch(launch):
    puzzle_book._read.cache_clear()
    robot = launch()
    assert daily_is_new(robot.app.services.progress)
    assert puzzle_book._read.cache_info().misses == 0


def test_a_guest_solves_one_goes_on_to_the_next_and_keeps_the_stars(launch):
    robot = launch()
    robot.open("puzzles", ("table", "up-to-12"), ("next", "territory"))
    first = robot.activity.puzzle
    assert set(first.options.sums) == {SumKind.TWO}
    assert "This one" not in robot.words
    make(robot, *first.moves)
    assert "Brilliant!" in robot.words
    assert launch().app.services.progress.stars == 3
    robot = launch()
    robot.open("puzzles", ("all", "territory"))
    assert "Up to 12" in robot.words
    assert str(robot.target(("puzzle", 1)).label) == "Puzzle 1, 3 stars"
    robot.click(("puzzle", 1))
    make(robot, *first.moves)
    robot.press("enter")
    assert robot.activity.puzzle is robot.app.stack.scenes[2].filters.puzzles[1]
    assert robot.app.services.store.latest_unfinished() is None


def test_a_wrong_try_says_why_is_taken_back_and_costs_a_star_once(robot):
    puzzle = open_puzzle(robot, "territory", 2, "strays")
    stray = min(puzzle.rolled.claimable, key=puzzle.rolled.gain)
    for way_back in ("note", "undo"):
        make(robot, Claim(stray))
        assert "That square is not joined on" in robot.words
        assert f"not {puzzle.goal['score']}." in robot.words
        assert stars_kept(robot, puzzle) == 0
        robot.click(way_back)
        assert robot.match.state == puzzle.rolled
        assert robot.app.page.find("undo") is None
    make(robot, *puzzle.moves)
    assert "is bigger, but would cost you points" in robot.words
    assert stars_kept(robot, puzzle) == 2


def test_passing_wins_and_a_claim_is_told_its_chance(robot):
    puzzle = open_puzzle(robot, "territory", 3, "passing")
    make(robot, wrong_claim(puzzle))
    assert "The best move wins 10." in robot.words
    assert re.search(r"Wins \d in 10", robot.words)
    robot.click("note")
    assert "Wins ? in 10" in robot.words
    make(robot, Pass())
    assert "and a pass ends the game" in robot.words


def test_hints_come_in_steps_and_never_lower_the_stars_that_were_won(robot):
    puzzle = open_puzzle(robot, "territory", 1, "joining")
    robot.app.services.store.players.raise_figure(None, puzzle.stars_key, 2)
    number = puzzle.options.board[puzzle.moves[0].square]
    for words, stars in (("Look for a gap", 2), (f"Try the {number}.", 1), ("The gold dice", 1)):
        robot.click("hint")
        assert words in robot.words
        assert robot.activity.stars == stars
    make(robot, *puzzle.moves)
    assert (robot.award.stars, stars_kept(robot, puzzle)) == (1, 2)


def test_another_line_is_right_and_hints_follow_it(robot):
    puzzle = open_puzzle(robot, "terragon", 2, "ring")
    lines = lines_capturing(puzzle.rolled, 1)
    make(robot, next(line[0] for line in lines if line[0] != puzzle.moves[0]))
    robot.click("hint")
    while isinstance(robot.activity, PuzzleAttempt):
        robot.click("hint")
        make(robot, robot.scene.turns.hint.move)
    assert stars_kept(robot, puzzle) == 1


@pytest.mark.parametrize(
    ("idea", "why"), [("surviving", "Your hand is empty."), ("double", "You closed no ring.")]
)
def test_a_wasted_turn_is_shown_failing(robot, idea, why):
    puzzle = open_puzzle(robot, "terragon", 3, idea)
    while robot.match.state.expects is Expects.MOVE:
        waste_a_tile(robot)
    assert why in robot.words
    robot.press("enter")
    assert robot.match.state == puzzle.rolled


def test_a_hint_says_when_the_goal_is_out_of_reach(robot):
    puzzle = open_puzzle(robot, "terragon", 4, "double")
    while robot.match.state.to_place > 1:
        waste_a_tile(robot)
    robot.click("hint", "hint")
    assert "no way to the goal from here" in robot.words
    robot.click("note")
    assert robot.match.state == puzzle.rolled


def test_a_player_gets_their_own_table_the_coach_and_the_stars(robot):
    store = robot.app.services.store
    mia = store.players.add("Mia")
    store.players.change(mia.id, sums=SumKind.ADD_TWO)
    store.player = store.players.roster.get(mia.id)
    robot.open("puzzles", ("next", "territory"))
    puzzle = robot.activity.puzzle
    assert set(puzzle.options.sums) == {SumKind.ADD_TWO}
    assert robot.match.setup.seat(1).sum_help is SumHelp.WORK_IT_OUT
    *dice, right = robot.steps_for(puzzle.moves[0])
    board = puzzle.options.board
    wrong = next(square for square in puzzle.rolled.free if board[square] != board[right[1]])
    robot.click(*dice, ("square", wrong))
    assert robot.match.state == puzzle.rolled
    make(robot, *puzzle.moves)
    assert (store.players.progress(mia.id).stars, store.players.progress(None).stars) == (3, 0)


def test_the_daily_puzzle_is_new_until_it_is_solved_and_again_the_next_day(robot, monkeypatch):
    robot.open("puzzles", ("table", "classic"), "daily", "menu", "back")
    assert daily_is_new(robot.app.services.progress)
    robot.click("daily")
    make(robot, *robot.activity.puzzle.moves)
    robot.click("go on")
    assert isinstance(robot.scene, PuzzlesScene)
    assert "Play again" in robot.words
    assert not daily_is_new(robot.app.services.progress)
    monkeypatch.setattr("game.puzzles.daily.today", lambda: date(2099, 1, 1))
    assert daily_is_new(robot.app.services.progress)


def test_whoever_opens_a_puzzle_hears_the_stars(robot):
    services, heard = robot.app.services, []
    puzzle = services.games["terragon"].kit.puzzles.puzzles(services.table)[0]
    request = PuzzleRequest(heard.append, lambda: heard.append("then"))
    services.stack.push(PlayScene(PuzzleAttempt(services, puzzle, request)))
    robot.settle()
    make(robot, *puzzle.moves)
    robot.click("go on")
    assert heard == [3, "then"]


def test_the_chooser_opens_on_the_tier_in_hand(robot):
    services = robot.app.services
    territory = services.games["territory"].kit.puzzles
    for tier, count, opens_on in ((5, 1, 1), (1, 12, 2), (4, 2, 4)):
        for puzzle in territory.puzzles(services.table, tier)[:count]:
            services.store.players.raise_figure(None, puzzle.stars_key, 1)
        assert ShelfScene(services, "territory").filters.tier == opens_on


def test_sums_worked_out_in_a_puzzle_are_kept_for_the_report_once(robot):
    store = robot.app.services.store
    store.player = store.players.add("Mia")
    state = open_puzzle(robot, "territory", 2, "strays").rolled
    first, second = state.dice[:2]
    robot.click(("die", 0), ("die", 1))
    board = state.options.board
    misses = [each for each in sorted(state.claimable) if board[each] != first + second][:2]
    for square in misses:
        robot.click(("square", square))
    [entry] = robot.app.services.progress.entries_of("puzzle")
    assert entry.body["sums"] == f"{first}+{second}={board[misses[0]]}u"


@pytest.mark.parametrize(
    ("game", "tier", "idea"), [("territory", 1, "joining"), ("terragon", 2, "ring")]
)
def test_the_hand_waits_for_a_wrong_try_and_then_leads_by_the_hints(robot, game, tier, idea):
    puzzle = open_puzzle(robot, game, tier, idea)
    robot.wait(IDLE_SECONDS + 1)
    assert robot.app.page.pointed is None
    while not robot.app.page.find("note"):
        make(robot, wrong_claim(puzzle)) if game == "territory" else waste_a_tile(robot)
    followed = []
    while isinstance(robot.activity, PuzzleAttempt) and len(followed) < 20:
        robot.wait(IDLE_SECONDS + 1)
        followed.append(robot.app.page.pointed.id)
        robot.click(followed[-1])
    assert followed[:3] == ["note", "hint", "hint"]
    assert isinstance(robot.award, PuzzleAward) and stars_kept(robot, puzzle) == 1


def test_the_daily_puzzle_changes_at_midnight_while_the_screen_is_open(robot, monkeypatch):
    robot.open("puzzles", ("table", "classic"), "daily")
    yesterdays = robot.activity.puzzle
    make(robot, *yesterdays.moves)
    robot.click("go on")
    tomorrow = date.today() + timedelta(1)
    monkeypatch.setattr("game.puzzles.chooser.today", lambda: tomorrow)
    robot.wait(1)
    assert "Play again" not in robot.words
    robot.click("daily")
    assert robot.activity.puzzle != yesterdays


def test_another_tables_daily_puzzle_is_still_to_be_played(robot):
    robot.open("puzzles", ("table", "classic"), "daily")
    make(robot, *robot.activity.puzzle.moves)
    robot.click("go on", "table", ("table", "first-sums"))
    assert "Play again" not in robot.words
    robot.click("table", ("table", "classic"))
    assert "Play again" in robot.words


@pytest.mark.parametrize(
    ("help", "stars"), [(["hint"], 2), (["hint", "hint"], 1), (["miss"], 2), (["miss", "miss"], 1)]
)
def test_help_counts_for_the_rest_of_the_day_after_leaving_a_puzzle(
    launch, monkeypatch, help, stars
):
    def solve():
        puzzle = open_puzzle(robot := launch(), "territory", 2, "strays")
        make(robot, *puzzle.moves)
        return stars_kept(robot, puzzle)

    puzzle = open_puzzle(robot := launch(), "territory", 2, "strays")
    for step in help:
        if step == "hint":
            robot.click("hint")
        else:
            make(robot, wrong_claim(puzzle))
            robot.click("menu", "back")
            open_puzzle(robot, "territory", 2, "strays")
    assert solve() == stars
    monkeypatch.setattr("game.puzzles.help.today", lambda: date.today() + timedelta(1))
    assert solve() == 3


def test_the_meter_follows_a_try_and_its_taking_back(robot):
    puzzle = open_puzzle(robot, "territory", 2, "strays")
    state, goal = puzzle.rolled, puzzle.goal["score"]
    stray = Claim(min(state.claimable, key=state.gain))
    assert f"{goal - state.points[0]} to go" in robot.words
    make(robot, stray)
    assert f"{goal - state.apply(stray).points[0]} to go" in robot.words
    robot.click("note")
    assert f"{goal - state.points[0]} to go" in robot.words


def test_the_meter_counts_captures_tile_by_tile(robot):
    puzzle = open_puzzle(robot, "terragon", 3, "chain")
    left = puzzle.goal["capture"]
    for move in puzzle.moves:
        if left:
            assert f"{left} to go" in robot.words
        left -= len(robot.match.state.captures(move.space))
        make(robot, move)
    assert "No other way captures more." in robot.words


def test_a_move_that_is_shown_comes_with_its_reason(robot):
    puzzle = open_puzzle(robot, "territory", 1, "joining")
    robot.click("hint", "hint")
    assert f"into one, and adds {puzzle.rolled.gain(puzzle.moves[0].square)}." in robot.words


def test_todays_is_the_gold_one_and_then_a_games_card_leads_on(robot):
    robot.open("puzzles", ("table", "classic"))
    daily = robot.scene.daily
    robot.press("enter")
    assert robot.activity.puzzle is daily
    make(robot, *daily.moves)
    robot.click("go on")
    territory = robot.app.services.games["territory"].kit.puzzles
    for puzzle in territory.puzzles(robot.app.services.table, 1)[:2]:
        robot.press("enter")
        assert robot.activity.puzzle is puzzle
        make(robot, *puzzle.moves)
        robot.click("back")


@pytest.mark.parametrize("game", ["territory", "terragon"])
def test_every_puzzle_of_a_table_has_a_button(robot, game):
    robot.open("puzzles", ("table", "classic"), ("all", game))
    buttons = 0
    for tier in range(1, 9):
        robot.click(("tier", tier))
        buttons += sum(target.id[0] == "puzzle" for target in robot.app.page.targets)
    assert buttons == len(robot.scene.filters.book.puzzles(robot.app.services.table))
