import pytest

from game.engine.computer import Level
from game.engine.match import Match
from game.engine.reactions import Mood
from game.engine.setup import Seat, Setup
from game.games.terragon.tutorial import NEARLY_OUT
from game.rules.terragon import TerragonOptions
from game.rules.territory import TerritoryOptions
from tests.play.watching import mood_of
from tools.drive.screens.games import game_of, game_where, hungry_move
from tools.drive.screens.rivals import with_rivals


def shows(robot, rival, mood=Mood.CALM):
    return mood_of(robot, rival) is mood


def open_game(robot, match):
    robot.app.services.play(match)
    robot.settle()


def test_a_win_brings_a_stronger_rival_to_that_game_and_player_only(robot):
    robot.click(("territory", 1), ("face", 2), ("rival", Level.CHICK), "back")
    match = game_where(
        lambda state: state.outcome and state.outcome.winner == 1,
        TerritoryOptions(first=2),
        with_rivals(Level.FROG),
    )
    last_move = match.events[-1]
    open_game(robot, game_of(match.setup.options, map(str, match.events[:-1]), match.setup.seats))
    robot.click(*robot.steps_for(last_move))
    assert shows(robot, Level.FROG)
    robot.click("next rival")
    assert robot.scene.setup.seat(2).level is Level.RABBIT
    robot.click("back", ("terragon", 1))
    assert robot.scene.setup.seat(2).level is Level.FROG
    robot.app.services.store.player = robot.app.services.store.players.add("Bo")
    robot.click("back", ("territory", 1))
    assert robot.scene.setup.seat(2).level is Level.FROG


def test_a_rival_is_chosen_by_its_face_and_the_suggested_one_is_marked(robot):
    robot.click(("territory", 1), ("face", 2))
    assert "Leaps before it looks | A good match" in robot.words
    robot.click(("rival", Level.OWL), "start")
    assert robot.match.setup.names == ("Player 1", "Owl")
    assert shows(robot, Level.OWL)


@pytest.mark.parametrize("leaving", [("back",), ("start", "menu", "home")])
def test_a_chosen_rival_stays_for_that_player_until_they_choose_again(launch, leaving):
    def offered():
        robot.click(("territory", 1))
        return robot.scene.setup.seat(2).level

    robot = launch()
    robot.click(("territory", 1), ("face", 2), ("rival", Level.DRAGON), *leaving)
    robot = launch()
    assert offered() is Level.DRAGON
    robot.click(("face", 2), ("rival", Level.CAT), *leaving)
    assert offered() is Level.CAT
    robot.app.services.store.player = robot.app.services.store.players.add("Bo")
    robot.click("back")
    assert offered() is Level.FROG


def test_an_old_setup_keeps_its_level_under_the_nearest_face(robot):
    old = Setup(TerragonOptions(), (Seat(), Seat(level=Level.NORMAL)))
    robot.app.services.store.remember_setup(old)
    robot.click(("terragon", 1))
    assert robot.scene.setup == old
    assert shows(robot, Level.FOX)


def test_a_rival_greets_until_the_first_roll(robot):
    open_game(robot, Match(Setup(TerritoryOptions(first=1), with_rivals(Level.CAT)), seed=1))
    greeting = str(robot.scene.area.character(2).words)
    assert greeting and greeting in robot.words
    robot.click("roll")
    assert greeting not in robot.words


def test_a_run_of_captures_startles_a_rival_until_it_is_taken_back(robot):
    seats = with_rivals(Level.FROG)
    open_game(robot, game_of(TerragonOptions(first=1), (*NEARLY_OUT, "roll 6"), seats))
    while not shows(robot, Level.FROG, Mood.STARTLED):
        assert robot.match.state.turn == 1
        robot.click(*robot.steps_for(hungry_move(robot.match)))
    praise = str(robot.scene.area.character(2).words)
    assert praise and praise in robot.words
    robot.click("undo")
    assert not shows(robot, Level.FROG, Mood.STARTLED)
    assert praise not in robot.words


def test_past_games_and_their_tallies_name_the_rival(robot):
    match = game_where(lambda state: state.outcome, TerragonOptions(), with_rivals(Level.OWL))
    open_game(robot, match)
    robot.click("menu")
    robot.open("past games")
    assert robot.words.count("Owl") >= 2
    assert "Computer" not in robot.words
