"""Matches of rounds, by real events through the real loop."""

from dataclasses import replace

import pygame
import pytest

from game.art.crowns import WON
from game.engine.computer import Level
from game.engine.match import Match
from game.engine.rounds import Rounds
from game.engine.setup import Seat, Setup
from game.games import GAMES
from game.games.terragon.kit import is_standstill
from game.links.following import follow_link
from game.links.parts import parts_of
from game.links.wrapping import wrapped
from game.play.review.results import ResultsScene
from game.play.standings import lasting_score
from game.rules.core import Expects
from game.rules.grid import PUBLISHED_BOARDS
from game.rules.snake import SnakeOptions
from game.rules.terragon import TerragonOptions
from game.rules.territory import Pass, TerritoryOptions
from game.saves.records import read_record
from game.sums.board_codes import board_for
from tests.play.positions import DAD, MIA, is_gold
from tests.play.watching import listen, pictures
from tools.drive.screens.games import game_where, hungry_move, sensible_move
from tools.drive.screens.rounds import after_rounds

PAIR = Setup(TerritoryOptions(first=1), (MIA, DAD))


@pytest.fixture(autouse=True)
def _still(launch):
    """Most of these have no use for motion, and are far quicker without."""
    store = launch().app.services.store
    store.settings = replace(store.settings, reduced_motion=True)


def pair_of_players(robot, options=PAIR.options):
    players = robot.app.services.store.players
    return Setup(options, (players.add("Mia").seat, players.add("Sam").seat))


def towards_a_win_for(winner):
    """One square is enough in Territory. In Terragon, nobody captures."""

    def decide(match):
        state = match.state
        if state.expects is Expects.START:
            return sensible_move(match)
        if isinstance(state.options, TerragonOptions):
            return next(move for move in state.legal_moves() if not state.captures(move.space))
        wants_one = state.turn == winner and not any(state.points)
        return state.legal_moves()[0] if wants_one else Pass()

    return decide


def play_round(robot, winner):
    match, options = robot.match, robot.match.setup.options
    if isinstance(options, TerragonOptions):
        rolls = [(1,), (6,)] if match.state.starter == winner else [(6,), (1,)]
        match.rolls_ahead = rolls * 3
    robot.play_on(towards_a_win_for(winner), robot.click)
    assert match.state.outcome.winner == winner


def end_round(robot, winner):
    """All but the last pass is played unseen."""
    match, decide = robot.match, towards_a_win_for(winner)
    while not (match.state.dice and match.state.pass_ends_game and decide(match) == Pass()):
        match.play(decide(match) if match.state.dice else match.next_dice())
    robot.app.services.play(match)
    robot.settle()
    play_round(robot, winner)


def begin(robot, setup):
    robot.app.services.begin(setup)
    robot.settle()


def small_crowns(robot):
    return pictures(robot).count(WON)


@pytest.mark.parametrize(
    ("options", "offer", "helped"),
    [
        (TerritoryOptions(first=1), "Give Sam a 5th die", {"dice": (4, 5)}),
        (TerragonOptions(first=1), "Give Mia only 10 tiles", {"tiles": (10, 12)}),
    ],
)
def test_three_rounds_through_a_quit_and_a_continue(launch, data_folder, options, offer, helped):
    robot, game = launch(), options.game
    setup = pair_of_players(robot, options)
    robot.app.services.store.remember_setup(setup)
    robot.app.services.store.player = robot.app.services.store.players.roster.profiles[0]
    robot.click((game, 2), "start")
    lands = [robot.scene.stands_in]
    play_round(robot, 1)
    assert "Mia wins round 1!" in robot.words and "Round 2" in robot.words
    robot.app.services.quit()

    robot = launch()
    robot.click("continue")
    assert is_gold(robot, "rematch") and offer in robot.words and small_crowns(robot) == 1
    robot.click("handicap")
    lands.append(robot.scene.stands_in)
    assert small_crowns(robot) == 1
    play_round(robot, 2)
    robot.click("menu", "continue")
    assert "Sam wins round 2!" in robot.words and "Deciding round" in robot.words
    robot.click("rematch")
    robot.app.services.quit()

    robot = launch()
    robot.click("continue")
    lands.append(robot.scene.stands_in)
    play_round(robot, 2)
    assert "Sam wins the match!" in robot.words and "New match" in robot.words
    assert not robot.app.page.find("handicap") and len(set(lands)) == 3
    services = robot.app.services
    assert lasting_score(services, robot.match) == (0, 1)
    assert services.store.latest_unfinished() is None
    assert services.store.last_setup(game, 2).options == options

    saved = (read_record(path, GAMES) for path in data_folder.glob(f"{game}*.json"))
    first, second, third = sorted(saved, key=lambda match: match.rounds.number)
    robot.click("rematch")
    played = [match.setup.options for match in (first, second, third, robot.match)]
    wanted = [options, replace(options, first=2, **helped), replace(options, **helped)]
    wanted.append(replace(options, first=2))
    if game == "territory":
        wanted = [replace(each, board=b) for each, b in zip(wanted, PUBLISHED_BOARDS, strict=True)]
    assert played == wanted and not small_crowns(robot)


@pytest.mark.parametrize(
    "setup",
    [
        replace(PAIR, one_game=True),
        Setup(SnakeOptions(), (MIA, DAD)),
        Setup(TerritoryOptions(first=1), (MIA, Seat(level=Level.FROG))),
    ],
)
def test_one_game_a_team_and_solo_have_no_rounds(robot, setup):
    begin(robot, setup)
    assert robot.match.rounds is None


def test_a_drawn_round_gives_no_crown_and_no_handicap(robot):
    begin(robot, PAIR)
    end_round(robot, None)
    assert "Round 1 is a draw!" in robot.words and "Round 2" in robot.words
    assert not small_crowns(robot) and not robot.app.page.find("handicap")


def test_among_three_the_cup_may_go_to_one_who_lost_the_last_round(robot):
    seats, heard = (MIA, DAD, Seat("Zoë")), listen(robot)
    begin(robot, Setup(TerritoryOptions(first=1).with_players(3), seats))
    for starter, winner in ((1, 2), (2, 2)):
        assert robot.match.state.starter == starter
        end_round(robot, winner)
        assert not robot.app.page.find("handicap")  # two came last
        robot.click("rematch")
    assert "win" not in heard
    end_round(robot, 3)
    assert "Dad wins the match!" in robot.words and "Zoë wins round 3!" in robot.words
    assert heard.count("win") == 1


@pytest.mark.parametrize("is_still", [False, True])
def test_impatience_skips_neither_the_cup_nor_its_fanfare(robot, is_still):
    store, heard = robot.app.services.store, listen(robot)
    store.settings = replace(store.settings, reduced_motion=is_still)
    match = after_rounds(game_where(lambda state: state.outcome, PAIR.options))
    robot.app.services.play(after_rounds(match, match.state.outcome.winner))
    robot.frame()
    while not robot.app.page.find("rematch"):
        robot.strike("enter")
        robot.wait(0.2)
    assert "wins the match!" in robot.words and heard.count("win") == 1


def test_handicaps_add_up_and_stop_at_five_dice_or_eight_tiles():
    def steps(options, shown):
        setup, seen = Setup(options), []
        while handicap := GAMES[options.game].kit.handicap(setup, 2):
            setup = replace(setup, options=handicap.options)
            seen.append(getattr(setup.options, shown))
        return seen

    assert steps(TerritoryOptions(dice=(4, 3)), "dice") == [(4, 4), (4, 5)]
    assert steps(TerragonOptions(), "tiles") == [(10, 12), (8, 12)]
    assert steps(TerragonOptions(tiles=(9, 12)), "tiles") == [(8, 12)]


def test_a_match_that_is_taken_back_and_ended_again_counts_once(robot):
    services, match = robot.app.services, Match(pair_of_players(robot), 1)
    services.play(after_rounds(match, 1, 2))
    for winner, score in ((1, (1, 0)), (1, (1, 0)), (2, (0, 1))):
        end_round(robot, winner)
        assert lasting_score(services, match) == score
        robot.click("look back", "undo")
        while match.can_undo:
            match.undo()
    assert services.store.latest_unfinished().rounds.winners == (1, 2)


def test_solo_crowns_are_the_latest_wins_against_that_rival(robot):
    services, frog = robot.app.services, Seat(level=Level.FROG)
    for seed, (rival, winner) in enumerate([(frog, 1)] * 4 + [(Seat(level=Level.CAT), 2)]):
        match, decide = Match(replace(PAIR, seats=(MIA, rival)), seed), towards_a_win_for(winner)
        while not match.state.outcome:
            match.play(decide(match) if match.state.dice else match.next_dice())
        services.note_ending(match)
    for rival, won in ((frog, (3, 0)), (Seat(level=Level.CAT), (0, 1))):
        begin(robot, replace(PAIR, seats=(MIA, rival)))
        assert robot.scene.area.crowns.won == won and small_crowns(robot) == sum(won)


def test_a_coded_board_stays_and_a_shuffled_one_does_not(robot):
    robot.click(("territory", 2), "more", ("first", 1), "code")
    robot.press(*"48217322", "enter")
    for is_shuffled in (False, False, True):
        robot.click(*("more", "shuffle", "done") * is_shuffled, "start")
        board = robot.match.setup.options.board
        end_round(robot, 1)
        robot.click("rematch")
        assert (board == board_for("4821-7322")) is not is_shuffled
        assert (board == robot.match.setup.options.board) is not is_shuffled
        robot.click("menu", "home", ("territory", 2))


def test_a_linked_board_stays_and_the_link_leads_back_into_the_match(robot):
    link = wrapped(parts_of(PAIR))
    follow_link(robot.app.services, link)
    end_round(robot, 1)
    robot.click("handicap")
    assert robot.match.setup.options.board == PUBLISHED_BOARDS[0]
    follow_link(robot.app.services, link)
    robot.settle()
    robot.click("continue")
    assert robot.match.rounds.number == 2
    follow_link(robot.app.services, wrapped(parts_of(replace(PAIR, one_game=True))))
    assert robot.match.rounds is None


def test_on_a_shared_computer_only_its_players_go_on_with_a_match(robot):
    store, setup = robot.app.services.store, pair_of_players(robot)
    ben = store.players.add("Ben")
    store.settings = replace(store.settings, shared=True)
    begin(robot, setup)
    end_round(robot, 1)
    robot.click("menu", "continue", ("player", ben.id))
    assert "no game to go on with" in robot.words
    robot.press("escape")
    robot.click("more games", "back")
    robot.click("continue", ("player", setup.seat(2).player_id))
    assert isinstance(robot.scene, ResultsScene)
    robot.click("rematch")
    assert robot.match.rounds.winners == (1,)


@pytest.mark.parametrize(("way", "refills"), [("rematch", False), ("same rules", True)])
@pytest.mark.parametrize("has_rounds", [True, False])
def test_after_a_standstill_no_refills_is_gold_and_remembered(robot, way, refills, has_rounds):
    store, usual = robot.app.services.store, Setup(TerragonOptions(), one_game=not has_rounds)
    store.remember_setup(usual)
    match = game_where(is_standstill, usual.options, decide=hungry_move)
    match.setup, match.rounds = usual, Rounds(1, usual.options) if has_rounds else None
    robot.app.services.play(match)
    robot.settle()
    assert is_gold(robot, "rematch") and "With “No refills”" in robot.words
    robot.click(way)
    assert robot.match.setup.options.refills is refills
    assert store.last_setup("terragon", 2) == replace(
        usual, options=TerragonOptions(refills=refills)
    )
    assert not has_rounds or robot.match.rounds.chosen.refills is refills


def test_each_of_two_gamepads_plays_only_its_own_seat(robot):
    def press(pad, button=pygame.CONTROLLER_BUTTON_A):
        steps = len(robot.match.steps)
        robot.frame(pygame.Event(pygame.CONTROLLERBUTTONDOWN, instance_id=pad, button=button))
        robot.settle()
        return len(robot.match.steps) != steps

    begin(robot, PAIR)
    robot.app.services.pads.plug({3, 8})
    assert press(8)
    robot.click(*robot.steps_for(robot.match.state.legal_moves()[0]))
    assert not press(8) and not press(3, pygame.CONTROLLER_BUTTON_X)
    assert press(8, pygame.CONTROLLER_BUTTON_X)
    robot.click(*robot.steps_for(robot.match.state.legal_moves()[0]))
    press(8, pygame.CONTROLLER_BUTTON_START)
    assert "Paused" in robot.words
    press(8)
    assert not press(8)
    robot.frame(pygame.Event(pygame.JOYDEVICEREMOVED, instance_id=3))
    robot.scene.focus.id = None
    assert press(8)
