"""Walks through the game. Each tour yields a name whenever the screen is worth a picture."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import timedelta
from itertools import count
from random import Random
from typing import TypeAlias

from game.engine.computer import Level
from game.engine.match import Match
from game.engine.setup import Seat, Setup, SumHelp
from game.games.terragon.kit import is_standstill
from game.games.terragon.loop import loops_in
from game.games.territory.prospects import sure_winner
from game.play.review.replay import ReplayScene
from game.play.review.retry import RetryAttempt
from game.play.scene import PlayScene
from game.play.tutorial.lesson import Lesson, TutorialAward
from game.rules.grid import PUBLISHED_BOARDS
from game.rules.snake import SnakeOptions
from game.rules.sums import Sign, Sum
from game.rules.tables import TABLES
from game.rules.terragon import Terragon, TerragonOptions
from game.rules.territory import Claim, Territory, TerritoryOptions
from game.saves.data_folder import DAMAGED, SETTINGS_FILE
from game.scene.base import Pointing
from game.sums.board_codes import board_for, new_code
from game.sums.notes import attempts_on
from game.sums.working import Attempt
from tools.drive.robot import Robot
from tools.drive.screens.access import access
from tools.drive.screens.cards import cards
from tools.drive.screens.coach import coach
from tools.drive.screens.duel import duel
from tools.drive.screens.facts import own_cards
from tools.drive.screens.games import (
    CARELESS_TERRAGON,
    DATE,
    GREEDY_TERRITORY,
    PEOPLE,
    SHUT_IN,
    SOLO,
    game_of,
    game_where,
    hungry_move,
)
from tools.drive.screens.grown_ups import a_forgotten_pin, storage_that_may_go
from tools.drive.screens.journey import journey
from tools.drive.screens.links import links
from tools.drive.screens.maps import maps
from tools.drive.screens.names import any_name
from tools.drive.screens.players import a_family, a_school
from tools.drive.screens.puzzles import puzzles
from tools.drive.screens.report import a_class_list, a_report, a_whole_class
from tools.drive.screens.rivals import rivals
from tools.drive.screens.rocks import rocks
from tools.drive.screens.rounds import rounds
from tools.drive.screens.set_work import setting_work
from tools.drive.screens.snake import snake
from tools.drive.screens.solo import practice, rush

Tour: TypeAlias = Iterator[str]

LONG_NAMES = (Seat("Wilhelmina Montgomery-Wolfeschlegel"), Seat("Zoë Ångström-Müller"))
OPENING = (
    *("roll 5 6 1 1", "claim b3", "roll 4 6 1 2", "claim e4", "roll 3 3 1 5", "claim c3"),
    *("roll 5 5 2 1", "claim e3", "roll 4 4 1 2", "claim b4", "roll 4 2 6 3", "claim d4"),
    *("roll 6 5 3 3", "claim e1", "roll 6 1 3 3", "claim d5", "roll 6 6 2 1", "claim c4"),
    *("roll 1 1 1 1", "pass", "roll 6 2 3 5"),
)


def _open(robot: Robot, match: Match) -> None:
    robot.app.services.play(match)
    robot.wait_for_review()


def _midgame(seats: tuple[Seat, Seat] = SOLO, events: int | None = None) -> Match:
    match = Match(Setup(TerritoryOptions(first=1), seats), 1, DATE)
    for event in OPENING[:events]:
        match.play(TerritoryOptions.parse_event(event))
    return match


def _helped(level: SumHelp) -> Match:
    return _midgame((Seat("Mia", sum_help=level), Seat("Dad")))


def menus(robot: Robot) -> Tour:
    yield "menu-first-launch"
    robot.click("tutorials")
    yield "offer"
    robot.click("back", "more games")
    yield "more-games"
    robot.click("back", "settings")
    yield "settings"
    robot.click("done")
    robot.open("past games")
    yield "past-games-none"
    robot.click("back")
    robot.open("rules")
    for game in robot.app.services.games:
        robot.click(("tab", game))
        pages = robot.app.services.games[game].kit.rules_pages
        for number in range(1, sum(not each.is_only_for for each in pages) + 1):
            yield f"rules-{game}-{number}"
            robot.press("pagedown")
    robot.click(("tab", "keys"))
    yield "keys"
    _open(robot, _midgame())
    robot.click("menu", "home")
    robot.press("tab")
    yield "menu"
    _open(
        robot, Match(Setup(SnakeOptions().with_players(1), (Seat("Mia"),)), 1, DATE + timedelta(1))
    )
    robot.click("roll", "menu", "home")
    yield "menu-snake-to-continue"
    robot.app.services.store.notices.append(
        DAMAGED.filled(file="territory-20260517-093000-0a1b2c3d.json")
    )
    robot.frame()
    yield "notice"
    store = robot.app.services.store
    newer = b'{"format": 99}'  # which the game may not replace
    robot.app.services.platform.storage.write(SETTINGS_FILE, newer)
    robot.press("m")
    yield "unsaved-and-notice"
    store.notices.clear()
    robot.click("quit")
    yield "quit-question"


def setups(robot: Robot) -> Tour:
    robot.click(("terragon", 1), ("seat", 2), "choose", ("rival", Level.DRAGON), ("tiles", 10))
    yield "setup-terragon-seat"
    robot.click("done")
    yield "setup-terragon"
    robot.click("back", ("terragon", 2))
    yield "setup-terragon-together"
    robot.click("more")
    yield "setup-rounds"
    robot.click("done")
    robot.click("back", ("territory", 1), ("seat", 1), "name")
    robot.write("Anna-Maria Kowalska-Wiśniewska")
    robot.press("ctrl+shift+left")
    yield "setup-long-name"
    robot.press("ctrl+a")
    robot.write("Mia")
    robot.click("done")
    yield "setup"
    robot.click("add", ("seat", 3), ("sums", "next"), ("dice", 3))
    yield "setup-seat"
    robot.click("done", ("table", "up-to-12"))
    yield "setup-uneven"
    robot.click("add", ("table", "classic"))
    yield "setup-four"
    robot.click("more", "shuffle")
    yield "setup-more"
    robot.click("print")
    yield "print-this"
    robot.click("back")
    robot.click(("size", 6), ("size", 5), "done", ("seat", 3), "remove", ("seat", 3), "remove")
    robot.click("more", "code")
    robot.press(*"48217305", "enter")
    yield "board-code"
    robot.click("cancel", "more", "own", *(("number", n) for n in (3, 12, 18, 5, 7, 1, 9)))
    robot.press("1", "9", "space")
    yield "editor"
    robot.click("times", ("size", 6), ("next", "numbers"), ("number", 36))
    robot.press("2", "1", "6", "space", "4", "3")
    yield "editor-times"
    robot.click(("size", 4))
    yield "editor-small"
    for name, board in zip(("Class 2", "Small numbers for Friday"), PUBLISHED_BOARDS, strict=False):
        robot.app.services.store.save_board(name, board)
    robot.app.services.store.save_board("Times", TABLES["times"].numbers(6))
    robot.click("undo", "shelf")
    yield "saved-boards"
    robot.click(("open", "Class 2"), "use")
    robot.tap("start")
    robot.wait(1.5)
    yield "rolloff"
    robot.settle()
    robot.click("menu", "home", "grown-ups", "print")
    for kind in ("published", "saved", "shuffled"):
        robot.click(("kind", kind))
        yield f"print-{kind}"
    robot.click(("kind", "code"))
    robot.press(*"48217322", "enter")
    robot.click(("players", "next"))
    yield "print-code"
    for name in robot.app.services.games:
        robot.click(("tab", name))
        yield f"print-{name}"
    game = robot.app.services.games["territory"]
    canal = game.kit.in_land(game.options(), Level.CAT)
    robot.app.services.stack.push(game.print_scene(robot.app.services, canal))
    robot.settle()
    yield "print-map"


def territory(robot: Robot) -> Tour:
    _open(robot, _midgame(events=16))
    yield "territory-roll"
    _open(robot, _midgame())
    robot.click(("die", 0), ("die", 3), ("die", 1), ("sign", 1))
    yield "territory"
    robot.press("delete")
    robot.click(("die", 1), ("die", 0), ("sign", 0))
    yield "territory-swap"
    robot.click("hint", "hint")
    yield "territory-hint"
    robot.click("menu")
    yield "pause"
    _open(robot, _helped(SumHelp.QUICK))
    robot.hover(("square", 7))
    yield "territory-quick"
    robot.press("tab", "h")
    yield "territory-focus"
    _open(robot, _helped(SumHelp.WORK_IT_OUT))
    robot.click(("die", 0), ("die", 3), ("die", 1), ("sign", 1), ("square", 0))
    yield "territory-miss"
    store = robot.app.services.store
    store.settings = replace(store.settings, numerals=True)
    _open(robot, _midgame(LONG_NAMES))
    yield "territory-long-names"
    robot.click("pass")
    yield "territory-really-pass"
    robot.click("end", "roll", "pass")
    yield "territory-end"


def territory_endings(robot: Robot) -> Tour:
    options = TerritoryOptions(first=1)
    _open(robot, game_of(options, SHUT_IN, PEOPLE))
    yield "territory-shut-in"
    _open(robot, game_of(options, (*SHUT_IN, "roll 6 2 3 5"), PEOPLE))
    yield "territory-nothing-helps"
    _open(robot, game_where(lambda state: sure_winner(state) and len(state.free) > 5, options))
    yield "territory-decided"
    robot.click("menu")
    yield "pause-together"


def tables(robot: Robot) -> Tour:
    seats = (Seat("Mia"), Seat("Олена"), LONG_NAMES[0], Seat(level=Level.EASY))
    for key, side, players in (("first-sums", 4, 2), ("up-to-12", 5, 3), ("times", 6, 4)):
        table = TABLES[key]
        options = TerritoryOptions(
            players=players,
            board=board_for(new_code(Random(2), table, side)),
            sums=(table.sums,),
            scoring=table.scoring,
            dice=(players + 1,),
        )
        robot.app.services.play(Match(Setup(options, seats[:players]), 1))
        robot.wait(1.5)
        yield f"rolloff-{players}"

        def is_half_way(state: Territory) -> bool:
            is_mias = state.turn == 1 and bool(state.claimable)
            return is_mias and len(state.free) < len(state.taken) + 4

        _open(robot, game_where(is_half_way, options, seats[:players]))
        robot.press(*"hhh")
        yield f"table-{key}"
    robot.press("delete")
    robot.click(("die", 0), ("die", 1), ("die", 2), (("sign", 1), Sign.TIMES))
    yield "table-brackets"
    robot.click("menu")
    yield "pause-four"
    robot.click("sum help")
    yield "pause-sum-help"
    _open(
        robot,
        game_where(lambda state: state.outcome, replace(options, board=table.numbers(4)), seats),
    )
    yield "results-four"
    robot.click("look back")
    yield "replay-four"
    robot.click("chart")
    yield "replay-four-dice"


def real_dice(robot: Robot) -> Tour:
    _open(robot, Match(Setup(TerritoryOptions(), PEOPLE, real_dice=True)))
    robot.click(("face", 5))
    yield "real-dice-rolloff"
    robot.click(("face", 2), "roll", ("face", 3), ("face", 6))
    yield "real-dice-territory"
    _open(robot, Match(Setup(TerragonOptions(), SOLO, real_dice=True)))
    yield "real-dice-rolloff-terragon"
    _open(robot, Match(Setup(TerragonOptions(first=1), PEOPLE, real_dice=True)))
    robot.click(("space", (2, 0)))
    yield "terragon-start"
    robot.click(("face", 4))
    yield "real-dice-terragon"


def terragon(robot: Robot) -> Tour:
    def doubles(state: Terragon) -> list[tuple[int, int]]:
        return [m.space for m in state.legal_moves() if len(state.captures(m.space)) > 1]

    match = game_where(lambda s: doubles(s) and s.to_place > 1, TerragonOptions())
    _open(robot, match)
    state = match.state
    assert isinstance(state, Terragon)
    move = next(move for move in state.legal_moves() if move.space in doubles(state))
    robot.click(("colour", move.colour))
    robot.hover(("space", move.space))
    yield "terragon"
    robot.tap(("space", move.space))
    robot.wait(1.25)
    yield "terragon-double"
    _open(
        robot, game_where(lambda s: s.turn and s.captures_needed > 1, TerragonOptions(), LONG_NAMES)
    )
    yield "terragon-danger"
    robot.press("tab", "h")
    yield "terragon-hint"

    _open(robot, game_where(lambda s: s.to_place > 3 and loops_in(s), TerragonOptions()))
    yield "terragon-loop"

    def is_stalling(state: Terragon) -> bool:
        return state.to_place > 0 and state.turns_to_standstill == 2 and len(set(state.hand)) > 6

    stalling = game_where(is_stalling, TerragonOptions(), decide=hungry_move, first_seed=97)
    _open(robot, stalling)
    yield "terragon-standstill"
    by_hand = stalling.branch(len(stalling.steps) - 1)
    by_hand.setup = replace(by_hand.setup, seats=LONG_NAMES, real_dice=True)
    _open(robot, by_hand)
    yield "terragon-standstill-real-dice"

    def is_cornered(state: Terragon) -> bool:
        return state.to_place > 0 and state.turns_to_standstill <= 3 and state.captures_needed > 0

    _open(robot, game_where(is_cornered, TerragonOptions(), decide=hungry_move))
    yield "terragon-standstill-danger"

    def has_grown(state: Terragon) -> bool:
        return state.turns_to_standstill <= 3 and len(state.tiles) > state.highest_count

    _open(robot, game_where(has_grown, TerragonOptions(), decide=hungry_move))
    yield "terragon-standstill-grown"
    _open(robot, Match(Setup(TerragonOptions(first=1, tiles=(12, 8)), PEOPLE)))
    yield "terragon-head-start"


def endings(robot: Robot) -> Tour:
    def is_won(state: Territory) -> bool:
        return state.outcome is not None and state.outcome.winner == 1

    _open(robot, game_where(is_won, TerritoryOptions(), SOLO, first_seed=37))
    yield "results"
    robot.click("look back")
    yield "replay"
    robot.click("chart")
    yield "replay-dice"

    _open(robot, game_where(is_standstill, TerragonOptions(), LONG_NAMES, hungry_move))
    yield "results-standstill"
    robot.click("look back")
    yield "replay-terragon"
    practised = _helped(SumHelp.WORK_IT_OUT)
    for attempt in (Attempt(Sum((6, 5, -2)), 8), Attempt(Sum((6, 3)), 9)):
        practised.annotate((*attempts_on(practised.steps[-1]), attempt))
    practised.play(Claim(7), Sum((6, 3)))
    for event in ("roll 1 1 1 1", "pass") * 3:
        practised.play(TerritoryOptions.parse_event(event))
    _open(robot, practised)
    yield "results-practice"
    _open(robot, _midgame())
    robot.click("menu", "home")
    robot.open("past games")
    yield "past-games"
    robot.click(("delete", 2))
    robot.wait(2)
    yield "delete-question"
    robot.click("confirm", "bin")
    yield "bin"


def reviews(robot: Robot) -> Tour:
    def look_back(match: Match) -> None:
        robot.app.stack.go_home(then=ReplayScene(robot.app.services, match))
        robot.wait_for_review()

    look_back(game_of(TerritoryOptions(first=1), GREEDY_TERRITORY[:2], (LONG_NAMES[0], SOLO[1])))
    yield "review-turning-point"
    robot.click("next")
    yield "review-better"
    robot.click("try again")
    yield "retry"
    robot.click("pass", "better")
    yield "retry-not-yet"
    look_back(game_of(TerragonOptions(first=1), CARELESS_TERRAGON))
    robot.click("next")
    yield "review-tile"
    robot.click("next", "next", "next")
    yield "review-better-tile"
    robot.click("try again")
    yield "retry-terragon"
    while isinstance(robot.activity, RetryAttempt):
        robot.click(*robot.steps_for(hungry_move(robot.match)))
    yield "retry-met"


def lessons(robot: Robot) -> Tour:
    """The first picture for each thing that is said, and those of drags."""
    seen = set()
    for name in every_tap(robot):
        scene, pointing = robot.scene, robot.scene.pointing()
        step = name
        if isinstance(scene, PlayScene) and pointing and not pointing.carried:
            assert isinstance(scene.activity, Lesson)
            is_done = scene.turns.has_done_set_turn
            step = f"{scene.game} {scene.activity.exercise.instruction} {is_done}"
        if step not in seen and pointing != Pointing(["roll"]):
            seen.add(step)
            yield name


def every_tap(robot: Robot) -> Tour:
    """Of every tutorial, with the hand at rest, so that they can be followed from the pictures."""
    store = robot.app.services.store
    store.settings = replace(store.settings, reduced_motion=True)
    for game in robot.app.services.games:
        robot.click("tutorials", game)
        for number in count(1):
            yield f"lesson-{game}-{number:02}"
            if isinstance(robot.award, TutorialAward):
                break
            robot.follow_hand()
        robot.click("back")
        yield f"lesson-{game}-learned"
        robot.click("back")


TOURS: tuple[Callable[[Robot], Tour], ...] = (
    menus,
    access,
    setups,
    a_family,
    a_school,
    any_name,
    a_class_list,
    a_report,
    a_whole_class,
    setting_work,
    territory,
    territory_endings,
    tables,
    maps,
    cards,
    coach,
    real_dice,
    terragon,
    rocks,
    snake,
    rivals,
    practice,
    rush,
    duel,
    own_cards,
    endings,
    rounds,
    reviews,
    lessons,
    puzzles,
    journey,
    links,
    storage_that_may_go,
    a_forgotten_pin,
)
