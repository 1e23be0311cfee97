"""Copying and following links, through the real loop on the browser's platform."""

from dataclasses import replace

import pytest

from game.engine.setup import SumHelp
from game.links.wrapping import wrapped
from game.play.ordinary_game import OrdinaryGame
from game.play.scene import PlayScene
from game.puzzles.solving import PuzzleAttempt
from game.rules.sums import SumKind
from tools.drive.screens.links import BAD_LINKS

PAGE = "https://example.org/dice/"
SOLO = wrapped(["territory", "first.1", "seats.person.fox", "help.quick"])
PAIR = wrapped(["snake", "seats.person.person"])
PUZZLE = wrapped(["terragon", "puzzle.f7dab1462b"])


def copied(tab):
    tab.host.address.page = PAGE
    tab.press("Copy link")
    page, fragment = tab.host.clipboard.write.call_args[0][0].split("#")
    assert page == PAGE
    return fragment


def follow(tab, fragment):
    tab.frames(("link", fragment))


def in_address_bar(tab):
    return tab.host.address.show.call_args[0][0]


def playing(tab):
    assert isinstance(tab.app.stack.top, PlayScene), tab.words
    assert isinstance(tab.app.stack.top.activity, OrdinaryGame)
    return tab.app.stack.top.turns.match


def add_players(tab, *names, shared=False, **facts):
    store = tab.app.services.store
    store.settings = replace(store.settings, shared=shared)
    for name in names:
        store.players.change(store.players.add(name).id, **facts)
    store.player = None if shared else store.players.roster.profiles[0]


def saved_games(database):
    return [name for name in database.files if name.startswith(("territory-", "snake-"))]


def test_a_copied_table_opens_ready_for_a_guest(tab, open_tab, database):
    add_players(tab, "Ms Khan")
    tab.press("More games", "Set up Snake", "Times", "More options")
    setup, link = tab.app.stack.backdrop.setup, copied(tab)
    assert "The link is copied" in tab.words
    assert setup.names == ("Ms Khan",)
    database.files.clear()
    pupil = open_tab()
    follow(pupil, link)
    assert playing(pupil).setup == setup.without_names()
    assert in_address_bar(pupil) == ""


def test_a_copied_puzzle_opens_and_stays_in_the_address_until_it_is_left(tab, open_tab):
    tab.press("More games", "Puzzles", "Classic", "Territory: All", "Puzzle 3", "Menu")
    pupil = open_tab()
    follow(pupil, (link := copied(tab)).upper())
    assert pupil.app.stack.top.activity.puzzle is tab.app.stack.backdrop.activity.puzzle
    assert in_address_bar(pupil) == link
    pupil.press("Menu")
    assert "Copy link" not in pupil.buttons
    pupil.press("Back")
    assert in_address_bar(pupil) == ""


def test_a_link_that_cannot_be_copied_is_shown_in_the_address(tab):
    tab.host.clipboard.write.return_value = False
    tab.press("More games", "Set up Snake", "More options")
    assert copied(tab) == in_address_bar(tab)
    assert "address bar" in tab.words


def test_the_desktop_offers_no_link(robot):
    robot.open(("snake", 1), "more")
    assert not robot.app.page.find("copy link")
    robot.click("done", "back")
    robot.open("puzzles", ("table", "classic"), "daily", "menu")
    assert not robot.app.page.find("copy link")


def test_the_game_that_a_link_interrupts_is_kept_and_its_own_link_offers_it(tab, database):
    follow(tab, SOLO)
    tab.press("Roll")
    begun = playing(tab)
    follow(tab, PAIR)
    assert playing(tab).setup.options.game == "snake"
    follow(tab, SOLO)
    tab.press("Continue")
    assert (playing(tab).seed, playing(tab).events) == (begun.seed, begun.events)
    follow(tab, SOLO)
    tab.press("New game")
    assert not playing(tab).events
    assert len(saved_games(database)) == 3


def test_a_link_followed_twice_before_any_move_makes_one_game(tab, database):
    follow(tab, SOLO)
    follow(tab, SOLO)
    assert not playing(tab).events
    assert len(saved_games(database)) == 1


def test_a_shared_computer_asks_each_time_and_keeps_the_link_meanwhile(tab):
    add_players(tab, "Mia", "Leo", shared=True)
    follow(tab, PAIR.upper())
    tab.press("Leo")
    assert in_address_bar(tab) == PAIR
    assert not any(name.startswith("Leo") for name in tab.buttons)
    tab.press("Play as a guest")
    assert playing(tab).setup.names == ("Leo", "Player 2")
    tab.press("Roll")
    follow(tab, PAIR)
    tab.press("Mia", "Play as a guest")
    assert (playing(tab).setup.names[0], playing(tab).events) == ("Mia", [])
    follow(tab, PUZZLE.upper())
    assert in_address_bar(tab) == PUZZLE
    tab.press("Leo")
    assert isinstance(tab.app.stack.top.activity, PuzzleAttempt)
    assert tab.app.services.player.name == "Leo"


def test_a_child_at_their_own_computer_is_not_asked_and_brings_their_help(tab):
    add_players(tab, "Mia")
    follow(tab, SOLO)
    seat = playing(tab).setup.seat(1)
    assert (seat.name, seat.sum_help) == ("Mia", SumHelp.WORK_IT_OUT)


@pytest.mark.parametrize(
    ("parts", "played"),
    [
        (["territory", "seats.person.fox"], ("add-two", "published")),
        (["snake", "board" + ".3.4.5.17" * 4], ("add-two",)),
        (["snake", "board" + ".3.15.16.17" * 4], ("published",)),  # too few squares
        (["snake", "board" + ".3.4.5.24" * 4, "sums.times"], ("times",)),  # nobody would have Times
        (["snake", "board" + ".17.3.3.3.3" * 3 + ".17"], ("published",)),  # a wall of 17s
    ],
)
def test_a_child_keeps_their_own_sums_where_the_board_allows(tab, parts, played):
    add_players(tab, "Mia", sums=SumKind.ADD_TWO)
    game, *rest = parts
    follow(tab, wrapped([game, "seats.person", "first.1", *rest]))
    assert playing(tab).setup.options.sums == played


@pytest.mark.parametrize("fragment", BAD_LINKS.values(), ids=BAD_LINKS)
def test_a_bad_link_is_told_and_the_game_goes_on(tab, fragment):
    follow(tab, SOLO)
    match = playing(tab)
    follow(tab, fragment)
    assert "Cannot open this link" in tab.words
    assert in_address_bar(tab) == ""
    tab.press("OK", "Roll")
    assert playing(tab) is match
    assert match.events


def test_a_link_does_not_throw_away_a_board_that_is_being_typed(tab):
    tab.press("More games", "Set up Snake", "More options", "Your own")
    editor = tab.app.stack.top
    tab.frames(("key", "7", "Digit7", False, False, False), ("text", "7", False))
    follow(tab, SOLO)
    assert "Save or leave your board first." in tab.words
    tab.press("OK")
    assert tab.app.stack.top is editor
