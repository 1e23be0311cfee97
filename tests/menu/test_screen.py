"""What is on the menu, and where the rest is kept."""

from dataclasses import replace

import pytest

from game.menu.more_games import MoreGamesScene
from game.menu.screen import MenuScene
from tools.drive.traveller import enter, open_journey, skip_to

FIRST_TO_PLAY = ("more", ("first", 1), "done", "start")


def change(robot, **settings):
    store = robot.app.services.store
    store.settings = replace(store.settings, **settings)
    robot.hover("settings")
    robot.settle()


def begin_and_leave(robot, game):
    robot.open((game, 1), *FIRST_TO_PLAY, "menu", "home")


def test_it_has_at_most_twelve_controls_besides_continue_and_quit(robot):
    begin_and_leave(robot, "territory")
    change(robot, read_aloud=True)
    targets = [target for target in robot.app.page.targets if target.box.width]
    controls = {target.id for target in targets if target.focusable}
    assert {"continue", "quit", "say again", "language"} < controls
    assert len(controls - {"continue", "quit"}) <= 12
    pictures = {target.id for target in targets} - controls
    assert pictures == {("cover", card) for card in ("territory", "terragon", "journey")}


@pytest.mark.parametrize("game", ["territory", "terragon"])
def test_continue_is_on_the_card_of_its_game(robot, game):
    begin_and_leave(robot, game)
    assert robot.target(("cover", game)).box.contains(robot.target("continue").box)
    assert robot.app.page.attention.focused == "continue"
    robot.click("continue")
    assert robot.scene.game == game


def test_continue_is_on_the_journeys_card_for_a_match_begun_there(robot):
    change(robot, reduced_motion=True)
    skip_to(robot, "farm-match")
    open_journey(robot, "first-sums")
    enter(robot)
    robot.app.stack.go_home()
    robot.settle()
    assert robot.target(("cover", "journey")).box.contains(robot.target("continue").box)


def test_continue_is_beside_more_games_for_a_game_that_is_kept_there(robot):
    begin_and_leave(robot, "snake")
    assert robot.target("more games").box.inflate(40, 0).overlaps(robot.target("continue").box)
    robot.click("continue")
    assert robot.scene.game == "snake"


def test_more_games_holds_the_other_five_ways_to_play(robot):
    robot.click("more games")
    assert isinstance(robot.scene, MoreGamesScene)
    ids = [target.id for target in robot.app.page.targets if target.focusable]
    snake = [("play", "snake", 1), ("play", "snake", 2), ("snake", 1)]
    assert ids == ["back", *snake, "puzzles", "duel", "rush", "practice"]


def test_a_shared_computer_forgets_the_child_who_leaves_their_past_games(robot):
    mia = robot.app.services.store.players.add("Mia")
    change(robot, shared=True)
    robot.open("past games", ("player", mia.id))
    assert robot.app.services.player == mia
    robot.click("back")
    assert isinstance(robot.scene, MenuScene) and robot.app.services.player is None


def test_sound_is_turned_off_and_on_from_the_settings(robot):
    robot.click("settings", "mute")
    assert robot.scene.settings.muted
    robot.click("mute")
    assert not robot.scene.settings.muted


def test_the_grown_ups_button_is_marked_while_a_backup_is_due(robot, monkeypatch):
    storage = robot.app.services.platform.storage
    monkeypatch.setattr(type(storage), "is_lasting", False)
    robot.click("player", "back")
    assert not robot.target("grown-ups").state
    begin_and_leave(robot, "territory")
    assert str(robot.target("grown-ups").state) == "Save a backup"
    robot.click("grown-ups", "backup")
    robot.pass_gate()
    robot.click("ok", "back")
    assert not robot.target("grown-ups").state
