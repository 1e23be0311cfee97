"""The count, the crowning and the way on."""

import json
from dataclasses import replace

import pytest

from game.engine.computer import Level
from game.engine.reactions import Mood
from game.engine.setup import Seat
from game.games import GAMES
from game.play.review.results import ResultsScene
from game.rules.snake import SnakeOptions
from game.rules.terragon import TerragonOptions
from game.rules.territory import COINS, Pass, TerritoryOptions
from game.ui.geometry import STAGE
from tests.play.positions import DAD, MIA, open_game, territory
from tests.play.watching import ORANGE, crowns, listen, mood_of
from tools.drive.screens.games import CARELESS_TERRAGON, game_where, hungry_move, sensible_move

ROLL = "roll 6 2 3 5"
PASSES = (ROLL, "pass", ROLL, "pass")
FROG = Seat(level=Level.FROG)
# Mia has the 18, and the 12 as a stray. Her rival has the 17.
STRAY_LOSES = (
    *("roll 6 6 6 5", "claim b2", "roll 6 6 6 5", "claim d2", "roll 6 6 6 5", "claim c1"),
    *(ROLL, "pass", *PASSES),
)
MIA_WINS = (ROLL, "claim c2", ROLL, "pass", *PASSES)


def podium_scores(robot):
    """Each follows its player's name."""
    words = robot.words.replace("−", "-").split(" | ")
    return tuple(int(words[words.index(name) + 1]) for name in robot.match.setup.names)


def watch_the_count(robot):
    seen = [podium_scores(robot)]
    while robot.scene.ceremony.is_counting:
        assert "wins!" not in robot.words and not crowns(robot)
        robot.frame(elapsed=0.05)
        if podium_scores(robot) != seen[-1]:
            seen.append(podium_scores(robot))
    return seen


def test_squares_are_counted_one_by_one_and_strays_come_off_last(robot):
    territory(robot, *STRAY_LOSES)
    robot.app.services.play(robot.match)
    robot.frame()
    assert watch_the_count(robot) == [(0, 0), (18, 0), (18, 17), (6, 17)]
    robot.settle()
    assert "Dad wins!" in robot.words and crowns(robot) == 1
    assert "Strays cost Mia 12 points." in robot.words


@pytest.mark.parametrize(
    "options",
    [
        TerritoryOptions(scoring=2),
        TerritoryOptions(scoring=COINS),
        TerritoryOptions().with_players(4),
        TerragonOptions(),
        SnakeOptions(),
    ],
)
def test_the_tallies_of_a_count_add_up_to_the_scores(hasty, options):
    seats = (MIA,) * options.players
    match = game_where(
        lambda state: state.outcome and all(state.points), options, seats, hungry_move
    )
    kit = GAMES[options.game].kit
    tallies = kit.count(match.states, STAGE, kit.draw_position).tallies
    for player in [1] if options.is_team else options.seats:
        counted = sum(tally.points for tally in tallies if tally.player == player)
        assert counted == kit.score(match.state, player)


def test_the_last_tile_is_not_played_again_in_a_count(robot):
    match = open_game(robot, TerragonOptions(first=1), CARELESS_TERRAGON)
    robot.app.services.play(match)
    robot.frame()
    held = match.state.points[1]
    assert watch_the_count(robot) == [(0, held)]


def test_a_close_finish_is_given_no_reason(robot):
    territory(robot, *STRAY_LOSES[:4], *PASSES)
    robot.settle()
    assert robot.words.endswith(
        "Dad | 17 | Dad took a square with 6 + 6 + 5 = 17. | Mia wins! | Play again | Dad starts"
    )


def test_a_child_who_loses_is_told_what_they_did_well_and_hears_no_fanfare(robot):
    heard = listen(robot)
    territory(robot, *MIA_WINS, rival=FROG)
    robot.settle()
    assert "win" in heard and "lose" not in heard
    heard.clear()
    territory(robot, *STRAY_LOSES, rival=FROG)
    robot.settle()
    assert "lose" in heard and "frog-glad" in heard and "win" not in heard
    assert "Mia took a square with 6 + 6 + 6 = 18." in robot.words


def test_a_draw_crowns_nobody_and_a_team_is_crowned_together(robot):
    territory(robot, *PASSES)
    robot.settle()
    assert "It’s a draw!" in robot.words and not crowns(robot)
    for has_won, decide in ((True, sensible_move), (False, lambda m: m.state.legal_moves()[-1])):
        robot.app.services.play(game_where(lambda s: s.outcome, SnakeOptions(), decide=decide))
        robot.settle()
        assert bool(robot.match.state.outcome.winners) is has_won
        assert crowns(robot) == 2 * has_won
        assert mood_of(robot, ORANGE) is (Mood.GLAD if has_won else Mood.SAD)


@pytest.mark.parametrize("by", ["tap", "enter"])
def test_impatience_finishes_the_count_but_skips_no_crowning_and_starts_no_game(robot, by):
    territory(robot, *MIA_WINS)
    robot.settle()
    spot = robot.target("rematch").box.center
    match = territory(robot, *STRAY_LOSES)

    def tap():
        robot.tap_at(spot) if by == "tap" else robot.strike(by)

    assert robot.scene.ceremony.is_counting
    tap()
    assert podium_scores(robot) == match.state.points
    robot.tap_at((20, 300))
    robot.strike("tab")  # with no button yet to go to
    assert robot.scene.ceremony.is_crowning
    for _ in range(7):
        tap()
        robot.wait(0.6)
    assert robot.match is match and crowns(robot) == 1
    robot.wait(1.5)
    tap()
    assert robot.match is not match


def test_with_reduced_motion_the_winner_is_crowned_at_once(robot):
    store, heard = robot.app.services.store, listen(robot)
    store.settings = replace(store.settings, reduced_motion=True)
    territory(robot, *MIA_WINS, rival=FROG)
    assert not robot.scene.motion.busy and crowns(robot) == 1 and "win" in heard


def test_an_old_game_is_not_counted_again_and_cannot_be_taken_back(robot, data_folder):
    territory(robot, *MIA_WINS, rival=DAD)
    robot.settle()
    robot.click("menu")
    (saved,) = data_folder.glob("territory*.json")
    before, heard = json.loads(saved.read_text()), listen(robot)
    robot.drop(saved)
    assert isinstance(robot.scene, ResultsScene) and crowns(robot) == 1 and not heard
    robot.click("look back")
    robot.press("u")
    assert not robot.app.page.find("undo")
    robot.click("back", "back")
    assert json.loads(saved.read_text()) == before


@pytest.mark.parametrize("first", [None, 1])
def test_the_starter_of_a_rematch_is_not_kept_for_the_next_rival(robot, first):
    robot.click(("territory", 1), "more", ("first", first), "done", "start")
    for _ in range(3):
        robot.play_on(lambda _: Pass(), robot.click)
        if robot.match.setup.options.first != first and robot.app.page.find("next rival"):
            break
        robot.click("rematch")
    assert robot.match.setup.options.first != first
    robot.click("next rival")
    assert robot.scene.setup.options.first == first
