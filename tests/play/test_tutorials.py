"""Tutorials that need no reading, and the hand that leads through them."""

import os
from dataclasses import replace
from functools import reduce
from random import Random

import pygame
import pytest

from game.art.cube import _PIP
from game.art.dice import die_art
from game.art.pictograms import CUP, FRESH_START, HAND
from game.engine.computer import Level
from game.engine.match import Match
from game.engine.setup import Seat, Setup, SumHelp
from game.games import GAMES
from game.games.terragon.views.rack import GLINT, NO_TILE
from game.play.faces import LAST_BLINK
from game.play.ordinary_game import OrdinaryGame
from game.play.scene import PlayScene
from game.play.tutorial.lesson import Lesson, TutorialAward
from game.rules.cards import Card
from game.rules.claiming import DICE_COUNTS, Claim, ClaimingOptions
from game.rules.core import Roll
from game.rules.sums import Sign, SumKind, simplest_sum
from game.rules.tables import TABLES
from game.rules.territory import SCORINGS, TerritoryOptions
from game.scene.base import FIRST_GAMES, GAMES_FINISHED, LEARNED
from game.shell.hand import IDLE_SECONDS
from game.sums.layout import DESK
from game.ui.geometry import STAGE
from tools.drive.screens.cards import options_with
from tools.drive.screens.games import DATE

NUMBER_GAMES = [name for name, game in GAMES.items() if issubclass(game.options, ClaimingOptions)]
EVERY_TUTORIAL = [
    (name, kind) for name in GAMES for kind in (SumKind if name in NUMBER_GAMES else [None])
]
# The hand is followed through every tutorial, and the other ways through these.
SAMPLE = [("territory", SumKind.TIMES), ("terragon", None), ("snake", SumKind.SUBTRACT)]
if os.environ.get("EVERY_TUTORIAL"):
    SAMPLE = EVERY_TUTORIAL
MIA = (Seat("Mia"), Seat(level=Level.EASY))
MOST_TAPS = 150


def options_for(game, kind):
    options = replace(GAMES[game].options(), first=1)
    if kind is None:
        return options
    table = next((t for t in TABLES.values() if t.sums is kind), TABLES["up-to-12"])
    options = replace(options, sums=(kind,), board=table.numbers())
    return replace(options, scoring=table.scoring) if game == "territory" else options


def change(robot, **settings):
    store = robot.app.services.store
    store.settings = replace(store.settings, **settings)


def open_lesson(robot, game, kind=None):
    setup = Setup(options_for(game, kind), MIA)
    robot.app.stack.push(PlayScene(Lesson(robot.app.services, setup, 1)))
    robot.settle()
    return setup


@pytest.fixture
def quick(robot, window, monkeypatch):
    """Nothing moves, nothing is painted, and the computer does not pause."""
    monkeypatch.setattr(window, "paint", lambda *_: None)
    monkeypatch.setattr("game.engine.tasks.Tasks.tick", lambda tasks, _: tasks.skip_pauses())
    change(robot, reduced_motion=True)
    return robot


def until_won(robot, act):
    for _ in range(MOST_TAPS):
        if isinstance(robot.award, TutorialAward):
            assert robot.award.won.state.outcome.winners == (1,)
            return
        act()
    pytest.fail(f"Stuck on: {robot.words}")


def sprites(page, art):
    images = ((area, getattr(image, "shapes", "")) for area, image, _ in page.strokes)
    return [pygame.Rect(area) for area, shapes in images if art in shapes]


@pytest.mark.parametrize(("game", "kind"), EVERY_TUTORIAL)
def test_tapping_only_where_the_hand_points_wins_and_leads_into_that_game(quick, game, kind):
    setup = open_lesson(quick, game, kind)

    def follow():
        page = quick.app.page
        [hand] = sprites(page, HAND)
        assert pygame.Rect(page.area_of(STAGE)).contains(hand)
        assert page.target_at(quick.pixel_of(quick.app.hand.tip)) is page.pointed
        assert page.attention.focused == page.pointed.id
        assert "You |" not in quick.words
        quick.follow_hand()

    until_won(quick, follow)
    assert "Mia wins!" in quick.words and sprites(quick.app.page, CUP)
    assert quick.app.services.store.latest_unfinished() is None
    assert [target.id for target in quick.app.page.targets if target.primary] == ["play"]
    quick.follow_hand()
    assert isinstance(quick.activity, OrdinaryGame) and quick.match.setup == setup


@pytest.mark.parametrize(("game", "kind"), SAMPLE)
def test_a_wrong_tap_before_every_step_still_ends_in_a_win(quick, game, kind):
    open_lesson(quick, game, kind)
    rng, lesson, erred = Random(f"{game} {kind}"), quick.activity, set()

    def err_once_then_follow():
        page = quick.app.page
        step = (lesson.exercise.instruction, page.pointed.id)
        harmless = (page.pointed.id, "skip", "menu")
        wrong = [t for t in page.targets if t.box.width and t.id not in harmless]
        if step not in erred and len(erred) < MOST_TAPS / 3:
            erred.add(step)
            others = [t for t in wrong if t.id[0] != "square"]
            pool = others if others and rng.random() < 0.6 else wrong
            quick.tap_at(rng.choice(pool).box.center if pool else (640, 4))
            quick.settle()
        else:
            quick.follow_hand()

    until_won(quick, err_once_then_follow)


@pytest.mark.parametrize(("game", "kind"), SAMPLE)
def test_pressing_only_enter_wins(quick, game, kind):
    open_lesson(quick, game, kind)
    until_won(quick, lambda: quick.press("enter"))


def played_out(tutorial):
    """The positions after each of the learner's rolls with its one accepted move, and the end."""
    state, turns = tutorial.options.opening(), []
    for exercise in tutorial.exercises:
        events = (*(exercise.new_table or ()), *exercise.computer_first)
        events = (*map(tutorial.options.parse_event, events), Roll(exercise.dice))
        rolled = reduce(type(state).apply, events, state)
        [move] = [move for move in rolled.legal_moves() if exercise.accepts(rolled, move)]
        turns.append((rolled, move, exercise))
        state = rolled.apply(move)
    return turns, state


@pytest.mark.parametrize("kind", SumKind)
@pytest.mark.parametrize("game", NUMBER_GAMES)
def test_every_sign_of_the_learners_kind_is_taught_and_every_table_is_won(game, kind):
    tables = [{"dice": (count, count)} for count in DICE_COUNTS]
    tables += [{"board": TABLES["classic"].numbers(side)} for side in (4, 6)]
    tables += [{"scoring": scoring} for scoring in SCORINGS if game == "territory"]
    for table in tables:
        options = replace(options_for(game, kind), sums=(SumKind.ADD, kind), **table)
        tutorial = GAMES[game].kit.tutorial(options, 2)
        tutorial.options.check()
        turns, end = played_out(tutorial)
        assert end.outcome.winners == (1,) and not tutorial.options.unmakeable
        assert getattr(tutorial.options, "scoring", None) == getattr(options, "scoring", None)
        sums = []
        for rolled, move, exercise in turns:
            assert rolled.sum_kind is kind
            if not isinstance(move, Claim):  # the dice truly are of no use
                assert all(game == "snake" and rolled.is_apart(s) for s in rolled.claimable)
                continue
            sums.append(simplest_sum(rolled.dice, rolled.options.board[move.square], kind))
            assert str(exercise.instruction) == f"Make {sums[-1].total} with {sums[-1]}"
        assert {sign for made in sums for sign in made.signs} == set(kind.signs)
        assert {len(made.faces) for made in sums} == {kind.fewest_dice, kind.most_dice}
        assert kind is not SumKind.SUBTRACT or all(Sign.MINUS in made.signs for made in sums)


@pytest.mark.parametrize("spelling", ["x2", "x12", "+1", "+12", "13-", "20-"])
def test_a_lesson_has_the_tables_card_and_is_won_under_any_scoring(spelling):
    card = Card.parse(spelling)
    tables = [TerritoryOptions(card=card, scoring=scoring) for scoring in SCORINGS]
    for options in (*tables, GAMES["snake"].options(card=card)):
        tutorial = GAMES[options.game].kit.tutorial(options, 1)
        tutorial.options.check()
        ((rolled, move, exercise), *_), end = played_out(tutorial)
        assert (tutorial.options.card, end.outcome.winners) == (card, (1,))
        number, made = rolled.options.board[move.square], rolled.simplest_for(move.square)
        assert str(exercise.instruction) == f"Make {number} with {made} and the card"


def test_the_hand_leads_through_a_lesson_with_a_card(quick):
    setup = Setup(options_with("x7"), MIA)
    quick.app.stack.push(PlayScene(Lesson(quick.app.services, setup, 1)))
    quick.settle()
    until_won(quick, quick.follow_hand)


@pytest.mark.parametrize("scoring", SCORINGS)
def test_what_is_said_of_a_stray_is_true_of_the_scoring(scoring):
    turns, _ = played_out(GAMES["territory"].kit.tutorial(TerritoryOptions(scoring=scoring), 1))
    rolled, move, exercise = turns[3]
    assert ("costs you" in str(exercise.praise)) == (rolled.gain(move.square) < 0)
    assert ("one coin" in str(exercise.praise)) == (rolled.gain(move.square) == 1)


@pytest.mark.parametrize("game", ["territory", "snake"])
def test_a_drag_is_shown_and_works_as_shown(quick, game):
    open_lesson(quick, game)
    while not (pointing := quick.scene.pointing()).carried:
        quick.follow_hand()
    goal = quick.app.page.landing
    quick.frame(quick.mouse(pygame.MOUSEBUTTONDOWN, quick.app.hand.tip))
    quick.frame(quick.mouse(pygame.MOUSEMOTION, goal))
    assert not sprites(quick.app.page, HAND)
    quick.frame(quick.mouse(pygame.MOUSEBUTTONUP, goal))
    quick.settle()
    assert quick.scene.pointing().taps == pointing.taps[1:]


def test_the_hand_taps_then_costs_nothing_and_a_wrong_tap_sets_it_off_again(robot):
    open_lesson(robot, "territory")

    def places_in(seconds):
        seen = set()
        for _ in range(round(seconds * 5)):
            robot.frame(elapsed=0.2)
            seen.add(sprites(robot.app.page, HAND)[0].topleft)
        return len(seen)

    assert places_in(1) > 1
    robot.wait(LAST_BLINK + 1)
    page = robot.app.page
    robot.wait(30)
    assert robot.app.page is page
    robot.tap_at((300, 300))
    assert places_in(1) > 1
    change(robot, reduced_motion=True)
    robot.tap_at((400, 400))
    assert places_in(1) == 1 and not robot.app.hand.motion.busy


def test_nothing_is_lit_or_tagged_but_the_square_that_is_accepted(quick):
    open_lesson(quick, "territory")
    area, passed_over = quick.scene.area, set()
    while not quick.scene.turns.has_done_set_turn:
        marks, wanted = area.marks(quick.app.page), quick.scene.turns.wanted_moves()
        assert {*marks.tags, *marks.lit} <= {move.square for move in wanted}
        quick.follow_hand()
        if wanted and area.can_move and not area.desk.draft.picked[1:]:
            quick.click(("die", 0))  # a sum that makes other squares
            passed_over |= set(area.adviser.lit)
            assert not area.marks(quick.app.page).lit
            quick.click(("die", 0))
    assert passed_over and list(marks.lit) == [wanted[0].square]


def test_a_square_that_would_be_turned_down_cannot_be_aimed_at(quick):
    open_lesson(quick, "territory")
    quick.follow_hand()
    scene = quick.scene
    [wanted] = scene.turns.wanted_moves()
    other = min(set(quick.match.state.claimable) - {wanted.square})
    quick.click(("square", other))
    assert list(scene.area.marks(quick.app.page).tags) == [wanted.square]
    assert scene.area.chosen is None
    assert str(scene.activity.exercise.correction) in quick.words
    quick.click(("square", wanted.square))
    assert scene.area.chosen == wanted.square
    quick.follow_hand()
    quick.follow_hand()
    quick.click(("square", other))
    assert f"not {scene.area.number_on(other)}." in quick.words
    assert "Change your sum" not in quick.words


def test_a_roll_is_seen_even_if_it_repeats_the_dice_that_were_passed(quick):
    open_lesson(quick, "territory")
    while not quick.match.state.pass_ends_game:
        quick.follow_hand()

    def dice_on_show():
        tray = pygame.Rect(quick.app.page.area_of(DESK))
        on_the_button = sprites(quick.app.page, die_art(5, -10))
        dice = (die for die in sprites(quick.app.page, _PIP) if die not in on_the_button)
        return sum(map(tray.contains, dice))

    before = dice_on_show()
    quick.follow_hand()
    assert before == 0 and dice_on_show() >= 4


def test_terragon_shows_new_tables_and_what_is_captured_and_why_it_is_won(quick):
    open_lesson(quick, "terragon")
    signs, shining, empty = 0, set(), []

    def look_and_follow():
        nonlocal signs
        page = quick.app.page
        signs += len(sprites(page, FRESH_START))
        shining.add(len(sprites(page, GLINT)) // 2)
        empty.extend(sprites(page, NO_TILE))
        if page.pointed.shows:
            assert not sprites(page, HAND)[0].collidepoint(quick.pixel_of(page.pointed.shows))
        quick.follow_hand()
        assert page.pointed.id[0] != "space" or quick.app.page.attention.hovered is None

    until_won(quick, look_and_follow)
    assert signs == 2 and shining == {0, 1, 2, 3}
    assert [hand.centerx > quick.pixel_of(STAGE.center)[0] for hand in empty] == [True]
    assert "Mia | 4" in quick.words and quick.target("back")


def test_enter_goes_back_to_the_hand_after_a_wrong_choice_by_keys(quick):
    open_lesson(quick, "territory")
    quick.press("enter")
    quick.choose_by_keys(("square", 24))
    assert quick.app.page.attention.focused == quick.app.page.pointed.id != ("square", 24)


def test_enter_picks_no_die_while_the_dice_tumble(robot):
    open_lesson(robot, "territory")
    robot.strike("enter")
    robot.wait(0.5)
    robot.press("enter")
    assert robot.app.page.pointed and not robot.app.page.find(("term", 0))


def test_counting_out_a_wrong_sum_leads_back_to_the_right_one(quick):
    open_lesson(quick, "territory", SumKind.ADD_TWO)
    quick.click("roll", ("die", 0), ("die", 1), "show me")
    assert quick.app.page.pointed.id == "count"
    until_won(quick, quick.follow_hand)


def test_a_tutorial_turns_down_other_moves_kindly(quick):
    quick.click("tutorials", "territory", "roll", "pass")
    assert "That works in a real game. For now, follow the hand." in quick.words
    assert quick.match.state.dice and quick.app.page.pointed.id[0] == "die"


def test_a_game_counts_as_learned_once_its_tutorial_is_won(quick, launch):
    quick.click("tutorials", "territory", "skip", "back", ("territory", 1), "start")
    for count, game in enumerate(GAMES):
        robot = launch()
        robot.click("tutorials")
        assert robot.words.count("Learn again") == count
        robot.click(("cover", game))
        until_won(robot, robot.follow_hand)


def test_a_tutorial_that_one_child_has_won_is_still_offered_to_another(quick):
    services = quick.app.services
    mia, leo = services.store.players.add_all(["Mia", "Leo"])
    services.store.player = mia
    quick.click("tutorials", "snake")
    until_won(quick, quick.follow_hand)
    quick.click("back")
    assert quick.words.count("Learn again") == 1
    services.store.player = leo
    quick.click("back", "tutorials")
    assert "Learn again" not in quick.words


@pytest.mark.parametrize("game", GAMES)
def test_setup_offers_a_newcomer_their_own_tutorial(quick, game):
    players = quick.app.services.store.players
    quick.app.services.store.player = mia = players.add("Mia")
    players.raise_figure(mia.id, LEARNED.format(game=game), 1)
    quick.set_up(game, 2)
    setup = quick.scene
    setup.reseat(2, Seat("Zoë"))
    if game in NUMBER_GAMES:
        setup.change(sums=(SumKind.PUBLISHED, SumKind.THREE))
    quick.click("tutorial")
    assert quick.match.setup.names[0] == "Zoë" and quick.scene.game == game
    assert game not in NUMBER_GAMES or quick.match.setup.options.sums[0] is SumKind.THREE
    quick.click("skip")
    assert quick.scene is setup


def waited_for(robot):
    assert robot.app.page.pointed is None
    robot.wait(IDLE_SECONDS + 0.5)
    return robot.app.page.pointed


@pytest.mark.parametrize("game", GAMES)
def test_in_the_first_games_waiting_brings_the_hand_for_a_whole_turn(quick, game):
    quick.app.services.play(Match(Setup(options_for(game, None), (Seat(), Seat())), 1, DATE))
    quick.settle()
    while not (quick.match.state.turn == 2 and quick.match.rolls_of(1) + quick.match.rolls_of(2)):
        assert waited_for(quick)
        quick.follow_hand()
    for _ in range(FIRST_GAMES):
        quick.app.services.store.players.count(None, GAMES_FINISHED)
    assert waited_for(quick) is None


def test_the_hand_gives_away_no_total_that_the_child_is_to_work_out(quick):
    seats = (Seat(sum_help=SumHelp.WORK_IT_OUT), Seat())
    match = Match(Setup(TerritoryOptions(first=1), seats), 1, DATE)
    match.play(Roll((5, 3, 1, 1)))
    quick.app.services.play(match)
    quick.settle()
    quick.click(("die", 0), ("die", 1))
    pointed = waited_for(quick)
    assert pointed.id == "show me"


def test_a_finished_game_is_counted_for_those_who_played_it(quick):
    players = quick.app.services.store.players
    mia, leo = players.add_all(["Mia", "Leo"])
    match = Match(Setup(TerritoryOptions(first=1), (Seat(), mia.seat)), 1, DATE)
    for event in ("roll 1 1 1 1", "pass", "roll 1 1 1 1"):
        match.play(TerritoryOptions.parse_event(event))
    quick.app.services.play(match)
    quick.settle()
    quick.click("pass", "end")
    counts = [players.progress(id).count(GAMES_FINISHED) for id in (None, mia.id, leo.id)]
    assert counts == [1, 1, 0]
