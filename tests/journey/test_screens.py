from dataclasses import replace

import pytest

from game.engine.computer import Level
from game.engine.match import Step
from game.engine.setup import SumHelp
from game.journey.challenge import ChallengeAttempt
from game.journey.map import MapScene
from game.journey.plan import LANDS, STOPS
from game.journey.progress import JourneyProgress
from game.journey.sheets import IdeaScene, UnlockedScene
from game.journey.whole_game import StopGame
from game.menu.screen import MenuScene
from game.people.level import LevelScene
from game.play.tutorial.lesson import TutorialAward
from game.rules.territory import Pass
from game.sums.marks.rounds import sums_of_round
from tools.drive.screens.duel import wait_for_crown, warm_up
from tools.drive.traveller import enter, open_journey, play_turns, quickly, skip_to

STOP = {stop.id: stop for stop in STOPS}


def journey(robot):
    return JourneyProgress(robot.app.services.store)


def set_out(robot, stop_id, name=None):
    store = robot.app.services.store
    if name:
        store.player = store.players.add(name, sum_help=SumHelp.QUICK)
    store.settings = replace(store.settings, reduced_motion=True)
    skip_to(robot, stop_id)
    open_journey(robot, "first-sums")


def test_a_newcomer_picks_a_table_and_follows_the_hand_through_the_tutorial(robot):
    open_journey(robot)
    assert isinstance(robot.scene, LevelScene)
    robot.click("back")
    assert isinstance(robot.scene, MenuScene)
    open_journey(robot, "first-sums")
    assert robot.scene.music.theme == "chick"
    while not isinstance(robot.award, TutorialAward):
        robot.follow_hand()
    robot.follow_hand()
    assert isinstance(robot.scene, IdeaScene)
    robot.press("enter")
    assert robot.match.setup.options.sums[0] == "add-two"


def test_the_map_works_by_keys_and_a_shut_stop_stays_shut(robot):
    set_out(robot, "farm-join")
    robot.choose_by_keys("farm-line")
    assert isinstance(robot.scene, MapScene)
    robot.choose_by_keys(("land", Level.CHICK))
    robot.press("enter", "enter")
    assert robot.activity.trial.stop.id == "farm-join"


def test_a_failed_challenge_leads_on_and_another_go_has_the_same_dice(robot):
    set_out(robot, "farm-join", "Mia")
    enter(robot)
    robot.click("roll")
    dice = robot.match.state.dice
    while isinstance(robot.activity, ChallengeAttempt):
        quickly(robot, *(robot.steps_for(Pass()) if robot.match.state.dice else ["roll"]))
    assert (robot.award.stars, journey(robot).has_reached(STOP["farm-4"])) == (1, True)
    robot.click("again", "roll", "hint")
    assert robot.match.state.dice == dice
    assert robot.scene.turns.hint.move in robot.match.state.legal_moves()
    play_turns(robot)
    assert journey(robot).stars_at(STOP["farm-join"]) == 2


@pytest.mark.parametrize(("name", "way_back"), [("Mia", "continue"), (None, "map")])
def test_a_game_goes_on_after_a_relaunch_and_remembers_its_hint(launch, hasty, name, way_back):
    robot = launch()
    set_out(robot, "farm-7", name)
    enter(robot)
    robot.click("roll", "hint")
    begun = robot.match
    robot = launch()
    if way_back == "continue":
        robot.click("continue")
    else:
        open_journey(robot)
        robot.click("farm-7")
    assert isinstance(robot.activity, StopGame)
    assert (robot.match.seed, robot.match.events) == (begun.seed, begun.events)
    play_turns(robot, Level.FROG)
    assert journey(robot).stars_at(STOP["farm-7"]) in (1, 2)
    assert journey(robot).is_marked(robot.match, "hinted")
    robot.click("go on")
    assert robot.app.stack.scenes[1].gold.id == "farm-match"


def test_a_guests_game_stays_the_guests(robot):
    set_out(robot, "farm-7")
    enter(robot)
    store = robot.app.services.store
    store.player = store.players.add("Sam")
    robot.click("menu", "home", "continue")
    assert isinstance(robot.activity, StopGame)
    assert store.player is None


def end_the_match(robot, winner):
    """The winner takes one square, and then both pass."""
    match = robot.match
    options = match.setup.options
    seven = next(square for square in options.squares if options.board[square] == 7)
    claim = ["roll 3 4 1 1", str(options.claim(seven))]
    passing = ["roll 1 1 1 1", "pass"]
    events = (claim + passing if winner == 1 else passing + claim) + passing * 2
    match.extend(Step(options.parse_event(event)) for event in events)
    robot.click("menu", "resume")


@pytest.mark.parametrize(
    ("stop", "winner", "land"),
    [("farm-match", 2, 1), ("forest-match", 2, 0), ("forest-match", 1, 5)],
)
def test_a_lost_match_leads_on_but_only_a_win_skips_ahead(robot, stop, winner, land):
    set_out(robot, "farm-match")
    robot.click(("land", Level.CHICK if stop == "farm-match" else Level.FOX))
    enter(robot)
    end_the_match(robot, winner)
    assert robot.scene.ceremony.has_cup == (winner == 1)
    is_shut = land == 0
    assert ("The way ahead is still shut." in robot.words) is is_shut
    assert str(robot.target("go on").label) == ("Back to the map" if is_shut else "Go on")
    robot.click("go on")
    assert journey(robot).land is LANDS[land]
    assert journey(robot).stars_at(STOP[stop]) > 0
    assert journey(robot).is_open(STOP["town-2"]) == (land == 5)


def test_a_lands_match_has_an_entrance_and_tight_music(robot):
    set_out(robot, "garden-match")
    robot.click("garden-match")
    assert "I want every carrot." in robot.words
    assert robot.scene.music.is_tense
    robot.press("enter")
    assert robot.match.setup.options.map.treasure
    assert robot.scene.music.is_tense


def test_a_duel_can_be_passed_by_and_played_later(robot):
    set_out(robot, "farm-duel")
    robot.click("farm-duel")
    robot.choose_by_keys("pass by")
    assert (robot.scene.gold.id, journey(robot).stars_at(STOP["farm-duel"])) == ("farm-line", 0)
    robot.click("farm-duel")
    assert not robot.app.page.find("pass by")
    robot.click("go")
    play_turns(robot)
    assert journey(robot).stars_at(STOP["farm-duel"]) == 3


def test_a_lost_duel_gives_a_star_and_leads_on(robot):
    set_out(robot, "volcano-duel")
    enter(robot)
    warm_up(robot)
    wait_for_crown(robot)
    robot.click("go on")
    assert journey(robot).stars_at(STOP["volcano-duel"]) == 1
    assert journey(robot).has_reached(STOP["volcano-3"])


def test_a_goal_shows_how_far_it_has_come_and_its_strays_are_not_warned_of(robot):
    set_out(robot, "garden-carrots", "Mia")
    robot.click("table", ("table", "classic"))
    enter(robot)
    activity, area, lamps = robot.activity, robot.scene.area, []
    while robot.activity is activity:
        lamps.append(activity.top_line(area).gauge.reached)
        robot.click("roll", "hint")
        steps = robot.steps_for(area.turns.hint.move)
        assert "note" not in steps and not area.poor
        robot.click(*steps[-1:])
    assert (lamps[0], lamps[-1], robot.award.stars) == (0, 1, 2)
    assert robot.award.state.scores[0].strays


def test_a_challenge_ends_once_its_flags_cannot_be_joined_in_time(robot):
    set_out(robot, "pond-round")
    enter(robot)
    trial, match = robot.activity.trial, robot.match
    while isinstance(robot.activity, ChallengeAttempt):
        quickly(robot, *(robot.steps_for(Pass()) if match.state.dice else ["roll"]))
    assert robot.award.stars == 1
    assert trial.turns_taken(match) <= 3 < trial.stop.turns


def test_changing_the_table_keeps_the_stars(robot):
    set_out(robot, "farm-4", "Mia")
    robot.click("table", ("table", "times"))
    assert [journey(robot).stars_at(stop) for stop in STOPS[:4]] == [3, 3, 0, 0]
    enter(robot)
    assert robot.match.setup.options.sums[0] == "times"


def test_a_prize_that_is_tried_on_comes_off_again_with_back(robot):
    set_out(robot, "farm-4", "Mia")
    before = robot.app.services.player.look
    enter(robot)
    play_turns(robot)
    robot.click("go on", "go")
    assert str(robot.target(("hat", "ears")).state) == "chosen"
    robot.click(("colour", "teal"), "back")
    assert robot.app.services.player.look == before


@pytest.mark.parametrize("name", ["Mia", None])
def test_a_prize_is_shown_once_and_can_be_worn(robot, name):
    set_out(robot, "farm-4", name)
    enter(robot)
    play_turns(robot)
    robot.click("go on")
    assert isinstance(robot.scene, UnlockedScene)
    robot.click("go")
    if not name:
        robot.write("Sam")
    robot.click("done", *[] if name else ["mine"])
    services = robot.app.services
    assert (services.player.look.hat, services.table.key) == ("ears", "first-sums")
    assert isinstance(robot.scene, MapScene)
    assert robot.scene.gold.id == "farm-duel"


def test_the_map_comes_to_rest(robot):
    open_journey(robot, "classic")
    robot.wait(10)
    page = robot.app.page
    robot.wait(10)
    assert robot.app.page is page


def test_the_sums_of_a_challenge_are_kept_for_the_report(robot):
    store = robot.app.services.store
    store.player = store.players.add("Mia", sum_help=SumHelp.WORK_IT_OUT)
    set_out(robot, "farm-join")
    enter(robot)
    play_turns(robot)
    [entry] = robot.app.services.progress.entries_of("challenge")
    assert len(sums_of_round(entry.body)) > 1
