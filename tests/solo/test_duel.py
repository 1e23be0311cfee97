"""Dice Duel, through real events."""

from dataclasses import replace

import pygame
import pytest

from game.engine.computer import Level
from game.platform.desktop.keyboard import HOME_SCANCODES
from game.platform.input import HOME_KEYS
from game.play.prize import Choice
from game.rules.sums import SumKind
from game.solo.duel.ending import DuelOverScene
from game.solo.duel.keys import FACES
from game.solo.duel.lineup import against_rival
from game.solo.duel.rules import DICE, PLAYERS
from game.solo.duel.screen import HAS_LEARNED, DuelScene
from game.solo.duel.tray import die_id
from game.ui.geometry import STAGE
from tools.drive.screens.duel import (
    duel_of,
    pull,
    right_dice,
    slip,
    wait_for_crown,
    wait_for_dice,
    warm_up,
)
from tools.drive.switch import SwitchPlayer

CLASSIC = ("table", "classic")


def change(robot, **settings):
    store = robot.app.services.store
    store.settings = replace(store.settings, **settings)


def start(robot, *way):
    """As a guest who needs no warm-up."""
    robot.app.services.store.players.raise_figure(None, HAS_LEARNED, 1)
    robot.open("duel", CLASSIC, *way)
    wait_for_dice(robot, 1)


def pulls(robot):
    return [side.pulls for side in duel_of(robot).sides]


def win(robot, player):
    while not duel_of(robot).is_over:
        pull(robot, player)
        robot.frame(elapsed=0.05)
    wait_for_crown(robot)


def key(player, place, letters=HOME_KEYS, kinds=(pygame.KEYDOWN, pygame.KEYUP)):
    home = DICE * (player - 1) + place
    press = {"key": ord(letters[home]), "scancode": HOME_SCANCODES[home], "unicode": letters[home]}
    return [pygame.Event(kind, press, mod=0) for kind in kinds]


def french_key(player, place):
    return key(player, place, "qsdfjklm")


def pad(player, place):
    button = FACES[place].value
    return [pygame.Event(pygame.CONTROLLERBUTTONDOWN, instance_id=player + 6, button=button)]


def right_places(robot, player):
    return [place for _, _, place in right_dice(duel_of(robot), player)]


@pytest.mark.parametrize("press", [key, french_key, pad])
def test_all_that_both_sides_press_in_one_frame_counts(robot, press):
    robot.app.services.pads.plug([8, 7])
    start(robot, "together")
    presses = [press(p, place) for p in PLAYERS for place in right_places(robot, p)]
    robot.frame(*(event for events in presses for event in events))
    assert pulls(robot) == [1, 1]
    assert not robot.scene.settings.muted  # a French keyboard has M among these keys


def test_two_fingers_at_once_both_count_and_the_first_only_once(robot):
    start(robot, "together")
    width, height = robot.app.page.size
    firsts = [right_places(robot, player)[0] for player in PLAYERS]
    points = [robot.target(die_id(p, firsts[p - 1])).box.center for p in PLAYERS]

    def fingers(kind):
        pixels = enumerate(map(robot.pixel_of, points))
        return [
            pygame.Event(kind, touch_id=1, finger_id=n, x=x / width, y=y / height)
            for n, (x, y) in pixels
        ]

    for picks in ([(place,) for place in firsts], [(), ()]):  # SDL makes a mouse of the first
        robot.frame(robot.mouse(pygame.MOUSEBUTTONDOWN, points[0]), *fingers(pygame.FINGERDOWN))
        robot.frame(robot.mouse(pygame.MOUSEBUTTONUP, points[0]), *fingers(pygame.FINGERUP))
        assert [side.picks for side in duel_of(robot).sides] == picks


def test_a_held_key_picks_once(robot):
    start(robot, "together")
    place = right_places(robot, 1)[0]
    robot.frame(*key(1, place, kinds=[pygame.KEYDOWN] * 4))
    assert duel_of(robot).side(1).picks == (place,)


def test_one_side_neither_hurries_nor_holds_up_the_other(robot, heard):
    start(robot, "together")
    slip(robot, 1)
    assert "Look again!" in robot.words
    pull(robot, 2)
    assert duel_of(robot).sums_of(2)[0].equation in robot.words
    robot.strike("x")
    robot.tap_at(STAGE.move(0, -200).center)
    robot.frame(*key(1, 0), *key(2, 0))
    assert robot.scene.motion.progress("haul") < 0.2
    assert not any(side.picks for side in duel_of(robot).sides)
    assert (pulls(robot), heard.count("not-yet")) == ([0, 1], 1)


def test_the_clock_and_the_rival_stop_in_a_pause_and_out_of_focus(robot):
    start(robot, "solo")
    robot.strike("escape")
    before = robot.app.stack.backdrop.duel
    robot.frame(*key(1, 0))
    robot.wait(5)
    assert robot.app.stack.backdrop.duel == before
    robot.frame(pygame.Event(pygame.WINDOWFOCUSLOST))
    robot.press("escape")
    robot.wait(5)
    assert duel_of(robot) == before
    robot.frame(pygame.Event(pygame.WINDOWFOCUSGAINED))
    robot.tap(die_id(1, 0))  # the click that gave the focus
    robot.wait(1)
    assert duel_of(robot).sides == before.sides
    assert duel_of(robot).seconds_left == pytest.approx(before.seconds_left - 1, abs=0.1)


def test_the_hand_shows_newcomers_a_sum_each_before_any_clock_runs(robot):
    robot.open("duel", CLASSIC, "together")
    robot.wait(2)
    assert [len(right_dice(duel_of(robot), player)) for player in PLAYERS] == [2, 2]
    while robot.scene.is_warming_up:
        robot.follow_hand() if robot.app.hand.tip else robot.wait(0.25)
    assert (pulls(robot), duel_of(robot).seconds_left) == ([0, 0], 60)
    wait_for_dice(robot, 1, 2)
    assert not robot.app.hand.tip
    robot.click("menu", "leave", "solo")
    assert not robot.scene.is_warming_up


def test_the_winner_is_crowned_and_the_loser_starts_a_step_ahead_at_one_tap(robot):
    start(robot, "together")
    pull(robot, 1)
    found = duel_of(robot).sums_of(1)[0].equation
    win(robot, 2)
    assert "Player 2 wins!" in robot.words
    assert f"Player 1 found {found}." in robot.words
    assert [target.id for target in robot.app.page.targets if target.primary] == ["again"]
    robot.click("head start")
    assert (duel_of(robot).lead(1), robot.scene.lineup.crowns) == (1, (0, 1))
    win(robot, 1)
    robot.click("again")
    assert (duel_of(robot).lead(1), robot.scene.lineup.crowns) == (0, (1, 1))


def test_each_side_has_its_players_sums_and_a_guest_chooses(robot):
    store = robot.app.services.store
    store.player = store.players.add("Mia", sums=SumKind.SUBTRACT)
    store.players.add("Sam", sums=SumKind.TIMES)
    robot.open("duel", "together")
    assert [side.topic for side in duel_of(robot).sides] == [SumKind.SUBTRACT, SumKind.TIMES]
    robot.click("menu", "leave", "friend", "guest", "friend's sums", ("table", "first-sums"))
    robot.click("together")
    assert [side.topic for side in duel_of(robot).sides] == [SumKind.SUBTRACT, SumKind.ADD_TWO]


def test_a_win_suggests_a_harder_rival_and_counts_no_sums(robot):
    start(robot, "solo")
    robot.frame(*(event for place in right_places(robot, 2) for event in key(2, place)))
    assert (robot.scene.lineup.rival, pulls(robot)) == (Level.FROG, [0, 0])
    win(robot, 1)
    assert not robot.app.page.find("head start")
    assert robot.app.services.progress.sums == 0
    robot.click("back", "solo")
    assert robot.scene.lineup.rival not in (Level.CHICK, Level.FROG)


def test_a_caller_chooses_the_rival_and_the_land_and_gets_the_result(robot):
    services, results = robot.app.services, []
    services.store.players.raise_figure(None, HAS_LEARNED, 1)

    def keep(duel):
        results.append(duel.winner)
        return Choice("on", "On", services.stack.pop)

    lineup = replace(
        against_rival(services, Level.DRAGON, services.topic), land=Level.FOX, on_result=keep
    )
    services.stack.push(DuelScene(services, lineup))
    wait_for_crown(robot)
    assert (results, services.land) == ([2], Level.FOX)
    robot.press("enter")
    assert len(services.stack.scenes) == 1


def test_one_switch_plays_a_whole_duel_in_turns(robot):
    robot.open("duel", CLASSIC, "rival", ("rival", Level.CHICK))
    change(robot, one_switch=True, scan_seconds=1)
    player = SwitchPlayer(robot)
    player.choose("solo")
    while isinstance(robot.scene, DuelScene):
        assert duel_of(robot).takes_turns
        player.choose(*right_dice(duel_of(robot), 1))
    assert isinstance(robot.scene, DuelOverScene)
    assert robot.scene.duel.winner == 1


@pytest.mark.parametrize("has_screen_reader", [False, True])
def test_a_listener_takes_turns_and_hears_all_that_is_needed(robot, has_screen_reader):
    robot.ears.has_screen_reader = has_screen_reader
    change(robot, read_aloud=not has_screen_reader)
    start(robot, "together")
    dice, answer, _ = duel_of(robot).deal(1)
    told = "Player 1, make {}. The roll is {}, {}, {} and {}.".format(answer.total, *dice)
    assert told in robot.ears.take()
    robot.frame(*(event for place in right_places(robot, 1) for event in key(1, place)))
    wait_for_dice(robot, 2)
    told = robot.ears.take()
    assert all(part in told for part in ("pulls with", "1 step ahead", "Player 2, make"))


def test_in_arabic_each_side_stays_over_its_own_keys(robot):
    change(robot, language="ar")
    start(robot, "together")
    xs = [robot.target(die_id(p, place)).box.x for p in PLAYERS for place in range(DICE)]
    assert xs == sorted(xs)


def test_go_gives_way_to_the_first_sum(robot):
    robot.open("duel", CLASSIC, "together")
    warm_up(robot)
    robot.wait_until(lambda: "Go!" in robot.words)
    pull(robot, 1)
    assert duel_of(robot).now < 0.5 and "Go!" not in robot.words
