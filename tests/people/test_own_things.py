"""Each child's work and level are their own, with guests, namesakes and classmates about."""

import os
from dataclasses import replace
from datetime import date
from random import Random

import pytest

from game.engine.computer import Level
from game.engine.setup import Seat, SumHelp
from game.engine.tasks import finish
from game.games import GAMES
from game.journey.progress import JourneyProgress
from game.people.gate import GateScene
from game.platform.desktop.storage import DiskStorage
from game.players.assignments import Assignment
from game.players.progress import Progress
from game.rules.cards import Card
from game.rules.grid import PUBLISHED_BOARDS
from game.rules.sums import SumKind
from game.saves.store import Store
from tests.every_screen.monkey import Monkey
from tests.grown_ups.report.games import write
from tests.saves.games import ENDINGS, new_match, play, put
from tools.drive.robot import way_to
from tools.drive.screens.solo import finish_practice, square_for
from tools.drive.traveller import enter, open_journey, play_turns, skip_to

START = ("more", ("first", 1), "done", "start")
FIRST_SUMS = ("table", "first-sums")
SEVENS = (Card.parse("x7"),)
TASK = Assignment("a", SumKind.TWO, 20, date(2027, 1, 8))
SECRET = "Needs more time"
FROG = Seat(level=Level.FROG)
GUARDS = {"shared": {"shared": True}, "pin": {"pin": "2468"}}


@pytest.fixture
def store(robot):
    return robot.app.services.store


def face(profile):
    return ("player", profile.id)


def change(store, **settings):
    store.settings = replace(store.settings, **settings)


def stored(profile):
    return Store(GAMES, DiskStorage()).players.roster.get(profile.id)


def save(store, one, two=FROG, seed=1, events=ENDINGS[1][:2]):
    store.keep(match := play(new_match("territory", one, two, seed), *events))
    store.put_away()
    return match


def make_player(robot, name, *answers):
    robot.click("player", "new player")
    robot.write(name)
    robot.click("done")
    robot.click(*filter(robot.app.page.find, answers))
    return robot.app.services.player


def pass_gate(robot):
    assert isinstance(robot.scene, GateScene)
    robot.press(*robot.scene.settings.pin) if robot.scene.settings.pin else robot.pass_gate()


# Guests


def test_on_a_shared_computer_each_guest_starts_afresh_and_nothing_moves(robot, store):
    store.players.add("Ben")
    store.players.raise_figure(None, "stars/from before it was shared", 3)
    change(store, shared=True, high_contrast=True)
    for _ in range(2):
        robot.open("practice", "guest", FIRST_SUMS)
        assert robot.app.services.progress.stars == 0
        robot.click(square_for(robot, off_by=1), "menu")
    mia = make_player(robot, "Mia", "mine")
    progress = store.players.progress(mia.id)
    assert (progress.entries, progress.stars, mia.table_key) == ({}, 0, "")
    assert store.settings.high_contrast
    change(store, shared=False)
    assert store.players.progress(None).stars == 3


def test_a_match_begun_as_a_guest_is_the_first_players_and_the_second_starts_fresh(robot, store):
    change(store, reduced_motion=True)
    skip_to(robot, "farm-match")
    open_journey(robot, "first-sums")
    enter(robot)
    robot.app.stack.go_home()
    robot.settle()
    mia = make_player(robot, "Mia", "mine")
    robot.click("continue")
    assert robot.match.setup.seat(1).player_id == mia.id
    play_turns(robot)
    robot.app.stack.go_home()
    robot.settle()
    assert len(store.players.progress(mia.id).entries_of("duel")) == 1
    assert JourneyProgress(store).land.rival is Level.FROG
    leo = make_player(robot, "Leo", "mine")
    assert store.players.progress(leo.id) == Progress()


@pytest.mark.parametrize("is_theirs", [True, False])
def test_a_guests_table_scores_and_games_move_together_or_stay_together(robot, store, is_theirs):
    robot.open("practice", FIRST_SUMS, "menu", ("terragon", 1), *START, "menu", "home")
    store.players.raise_figure(None, "rush/best/add-two/rolls", 120)
    mia = make_player(robot, "Mia", "mine" if is_theirs else "not mine")
    assert len(finish(store.transfer.gather(mia.id)).games) == is_theirs
    for player, has_it in ((mia, is_theirs), (None, not is_theirs)):
        store.player = player
        robot.app.stack.go_home()
        robot.settle()
        robot.click("more games")
        assert ("Best: 120" in robot.words) is has_it
        robot.click("practice")
        assert ("Which sums do you like?" in robot.words) is not has_it
        assert (robot.app.services.sum_kind is SumKind.ADD_TWO) is has_it


@pytest.mark.parametrize("first", ["journey", "puzzles", "rush", "practice"])
def test_a_new_player_is_asked_for_their_sums_once_wherever_they_start(robot, first):
    make_player(robot, "Mia")
    robot.open(first)
    assert "Which sums do you like?" in robot.words
    robot.click(FIRST_SUMS)
    for other in ("journey", "puzzles", "rush", "practice"):
        robot.app.stack.go_home()
        robot.settle()
        robot.open(other)
        assert "Which sums do you like?" not in robot.words
        assert robot.app.services.sum_kind is SumKind.ADD_TWO


# Levels


def test_playing_at_a_siblings_table_changes_nobodys_level(robot, store):
    store.player = elder = store.players.add("Mia", table_key="times")
    leo = store.players.add("Leo")
    robot.click(("territory", 2), ("face", 2), face(leo), FIRST_SUMS, *START)
    assert robot.match.setup.options.sums == (SumKind.ADD_TWO,) * 2
    assert (stored(elder), stored(leo)) == (elder, leo)
    robot.click("menu", "home", ("territory", 2), *START)
    assert robot.match.setup.options.sums == (SumKind.ADD_TWO,) * 2


def test_looking_at_other_puzzles_changes_nobodys_level(robot):
    robot.open("practice", FIRST_SUMS, "menu")
    robot.open("puzzles", ("all", "territory"), ("table", "next"), "back", "back")
    assert robot.app.services.sum_kind is SumKind.ADD_TWO


def test_a_table_chosen_for_a_first_game_alone_is_the_players_answer(robot, store):
    mia = make_player(robot, "Mia")
    robot.click(("territory", 1), FIRST_SUMS, *START, "menu", "home")
    robot.click(("territory", 1), ("table", "times"), *START)
    assert stored(mia).table_key == "first-sums"


# A shared computer, or a PIN


@pytest.fixture(params=GUARDS)
def classmates(request, robot, store):
    """Mia is at the screen. Ben has played since she did."""
    mia, ben = store.players.add_all(["Mia", "Ben"], table_key="up-to-12", sums=SumKind.TWO)
    save(store, mia.seat, seed=1)
    save(store, ben.seat, seed=2, events=ENDINGS[1])
    save(store, ben.seat, seed=3)
    store.players.raise_figure(ben.id, "stars/a", 3)
    store.save_board("Ours", PUBLISHED_BOARDS[1])
    change(store, **GUARDS[request.param])
    robot.click("player", face(mia))
    return mia, ben


def test_continue_offers_only_ones_own_game(robot, store, classmates):
    mia, _ = classmates
    robot.click("continue")
    assert (robot.match.seed, store.player) == (1, mia)
    robot.click("menu", "home", "player", "guest")
    robot.click(*filter(robot.app.page.find, ["continue"]))
    robot.click(*filter(robot.app.page.find, ["guest"]))
    assert "Ben" not in robot.words and "Mia" not in robot.words


def test_past_games_has_only_ones_own_and_deleting_needs_the_gate(robot, classmates, data_folder):
    robot.open("past games")
    assert "Mia" in robot.words and "Ben" not in robot.words
    assert not robot.app.page.find(("delete", 0))
    robot.click("all games")
    pass_gate(robot)
    assert "Ben" in robot.words
    robot.click(("delete", 0), "confirm")
    assert len(list(data_folder.glob("*.deleted"))) == 1


def open_own_board(robot):
    robot.click(("territory", 1))
    robot.click(*filter(robot.app.page.find, ["guest"]), "more", "own", "shelf")


def test_a_saved_board_is_deleted_only_past_the_gate(robot, store, classmates):
    open_own_board(robot)
    robot.click(("delete", "Ours"))
    pass_gate(robot)
    robot.click("confirm")
    assert store.boards == {}


def test_a_change_at_the_table_lasts_for_that_game(robot, store, classmates):
    _, ben = classmates
    robot.click(("territory", 1))
    robot.click(*[] if store.settings.shared else [("face", 1)], face(ben), ("seat", 1))
    robot.click(("sums", "next"), (("sum help", 1), SumHelp.QUICK), "done", *START)
    assert robot.match.setup.options.sums[0] is not ben.sums
    assert robot.match.setup.seat(1).sum_help is SumHelp.QUICK
    robot.click("menu", "sum help", (("sum help", 1), SumHelp.SHOW_TOTAL), "done")
    robot.click("settings", "language")
    robot.click(("language", "de"))
    assert (robot.app.services.language.code, stored(ben)) == ("de", ben)


def test_a_childs_language_and_level_are_kept_only_past_the_gate(robot, store, classmates):
    mia, _ = classmates
    robot.click("language", ("language", "fr"), "settings", "keep")
    assert (robot.app.services.language.code, stored(mia)) == ("fr", mia)
    pass_gate(robot)
    assert stored(mia).settings == {"language": "fr"}
    robot.click("done")
    robot.open("rush")
    robot.click(*filter(robot.app.page.find, [face(mia)]), "table", FIRST_SUMS)
    assert stored(mia).sums is SumKind.TWO
    pass_gate(robot)
    assert stored(mia).sums is SumKind.ADD_TWO


def test_namesakes_and_a_guest_each_have_their_own_task_and_cards(robot, store):
    one, other = store.players.add_all(["Sam", "Sam"], table_key="classic")
    store.players.change(one.id, cards=SEVENS)
    store.players.assign({one.id: TASK, other.id: TASK})
    change(store, shared=True, reduced_motion=True)
    robot.open("practice", face(other), "task")
    finish_practice(robot)
    robot.app.stack.go_home()
    robot.settle()
    robot.click("player", "guest")
    assert not robot.app.page.find("task")
    robot.open("practice", "guest", ("table", "cards"), ("card", "x2"), "done")
    assert robot.app.services.cards == (Card.parse("x2"),)
    robot.click("menu")
    robot.open("practice", face(one))
    assert "0 of 20 done" in robot.words
    robot.click("later")
    assert robot.app.services.cards == SEVENS
    robot.click("menu")
    robot.open("practice", "guest")
    assert robot.app.services.cards == ()
    again = Store(GAMES, DiskStorage()).players
    assert [TASK.done(again.progress(each.id)) for each in (one, other)] == [0, 10]
    assert [stored(each).cards for each in (one, other)] == [SEVENS, ()]


class Child(Monkey):
    """It never passes the gate, and never taps the face of the one who is away."""

    def __init__(self, robot, rng, away):
        super().__init__(robot, rng)
        self._away = away

    def _gesture(self):
        page = self.robot.app.page
        assert SECRET not in self.robot.words
        page.targets = [target for target in page.targets if target.id != face(self._away)]
        if isinstance(self.robot.scene, GateScene):
            self.robot.scene.back()
        return super()._gesture()


WAYS_IN = [
    *map(way_to, ("continue", "past games", "settings", "language", "grown-ups", "player")),
    *map(way_to, ("journey", "puzzles", "rush", "practice", "tutorials", "rules", "more games")),
    way_to("duel"),
    ("task",),
    (*way_to("practice"), "table", ("table", "cards")),
    (("territory", 1), ("table", "cards")),
    (("territory", 2), ("seat", 2)),
    (("terragon", 2),),
    (*way_to(("snake", 1)), "more", "own", "shelf"),
]


def things_of(profile, folder):
    games = [path for path in folder.glob("terr*") if profile.id.encode() in path.read_bytes()]
    files = [*games, *folder.glob(f"{profile.id}*")]
    store = Store(GAMES, DiskStorage())
    facts = store.players.roster.facts[profile.id]
    return facts, {path.name: path.read_bytes() for path in files}, store.boards.get("Ours")


@pytest.mark.slow
@pytest.mark.parametrize("is_guest", [False, True])
def test_a_monkey_changes_nothing_of_a_child_who_is_away(
    robot, store, classmates, data_folder, monkeypatch, is_guest
):
    monkeypatch.setattr(robot.app.services.window, "set_fullscreen", lambda _: None)
    monkeypatch.setattr(robot.app.services, "quit", lambda: None)
    (mia, ben), seed = classmates, os.environ.get("MONKEY_SEED", "")
    store.players.change(ben.id, cards=SEVENS)
    store.players.assign({mia.id: TASK, ben.id: TASK})
    store.players.put_in_set([mia.id, ben.id], SECRET)
    before, me = things_of(ben, data_folder), "guest" if is_guest else face(mia)
    for way in WAYS_IN:
        robot.app.stack.go_home()
        store.player = None if is_guest else mia
        change(store, one_switch=False, read_aloud=False)
        robot.frame(elapsed=0.25)
        robot.settle()
        for step in way:
            robot.click(*filter(robot.app.page.find, [step]))
            for answer in (me, "guest"):
                robot.click(*filter(robot.app.page.find, [answer] * (step != "player")))
        Child(robot, Random(f"{seed} {way} {is_guest}"), ben).play(300 if seed else 30)
        assert things_of(ben, data_folder) == before, way


# Looking, removing, erasing and exporting


def test_looking_at_an_old_game_changes_nothing(robot, store, data_folder):
    save(store, "Ann", "Bo", events=ENDINGS[1])
    [file] = data_folder.glob("terr*")
    before = file.read_bytes()
    robot.open("past games", ("open", 0))
    robot.press("u", "ctrl+z")
    assert file.read_bytes() == before
    robot.click("back")
    assert "Ann won" in robot.words


def test_a_game_that_is_undone_and_ended_again_counts_once(robot, store):
    mia = store.players.add("Mia")
    robot.app.services.play(play(new_match("territory", FROG, mia.seat), *ENDINGS[2][:-1]))
    robot.settle()
    for _ in range(2):
        robot.click("pass", "look back", "undo")
    progress = store.players.progress(mia.id)
    assert (progress.count("games finished"), len(progress.entries_of("duel"))) == (1, 1)


def test_removing_first_says_how_much_and_then_what_stays(robot, store):
    sam, leo = store.players.add_all(["Sam", "Leo"])
    store.players.raise_figure(sam.id, "stars/a", 3)
    for seed, seats in enumerate(
        [(sam.seat, FROG), (sam.seat, FROG), (leo.seat, sam.seat), ("Sam", FROG)]
    ):
        save(store, *seats, seed)
    robot.click("grown-ups", "players")
    robot.pass_gate()
    robot.click(face(sam), "remove")
    assert "3 stars, 0 practice sums and 2 games. 1 game with another person stays" in robot.words
    robot.click("confirm")
    assert "1 guest’s game under that name stays" in robot.words


@pytest.mark.parametrize("erases", [True, False])
@pytest.mark.parametrize("answer", ["confirm", "keep"])
def test_what_else_the_game_made_is_offered_and_named_if_it_stays(
    robot, store, data_folder, erases, answer
):
    mia = store.players.add("Mia")
    write(data_folder, player_id=mia.id)
    store.save_board("Mia’s board", PUBLISHED_BOARDS[1])
    store.save_board("Ours", PUBLISHED_BOARDS[2])
    put(data_folder, f"{'a' * 16}.progress", b'{"format": 2, "figures": {}}')
    put(data_folder, "marks.csv", b"Mia,10")
    robot.click("grown-ups", "report")
    robot.pass_gate()
    robot.click("save", "ok", "print", "ok", "back", "players", face(mia), "export", "ok")
    robot.click(*("done", "back", "computer", "erase") if erases else ["remove"], "confirm")
    for offered in (
        "Sheets for home Mia.pdf",
        "Roll and Claim Mia.rollplayers",
        "Report 2",
        "Mia’s board",
    ):
        assert offered in robot.words
    robot.click(answer)
    left = {path.suffix for path in data_folder.iterdir() if path.name != "marks.csv"}
    if answer == "keep":
        assert "Still here: Sheets for home Mia.pdf" in robot.words and {".csv", ".pdf"} < left
    else:
        assert not left & {".csv", ".pdf", ".rollplayers", ".progress"}
        assert (list(store.boards), "Still here: Ours" in robot.words) == (["Ours"], erases)
    assert (data_folder / "marks.csv").exists()


def test_an_export_and_an_import_say_what_is_really_in_them(robot, store, data_folder, tmp_path):
    robot.click("grown-ups", "transfer")
    robot.pass_gate()
    robot.click("export")
    assert "Nothing to export" in robot.words and not list(data_folder.glob("*.rollplayers"))
    other = Store(GAMES, DiskStorage(tmp_path / "other")).players
    mia = other.add("Mia")
    store.players.take_in(other.roster)
    other.add_entry(mia.id, "practice", {"sums": "1+1=2 2+2=4"})
    robot.click("ok")
    robot.drop(tmp_path / "other")
    assert "It holds 1 player and 2 practice sums." in robot.words
    robot.click("confirm")
    assert "New here: 2 practice sums." in robot.words


@pytest.mark.parametrize(("listed", "is_ticked"), [("Mia", True), ("Mia S.", False)])
def test_a_childs_own_player_is_offered_for_merging_with_the_one_in_the_class(
    robot, store, tmp_path, listed, is_ticked
):
    in_class = store.players.add(listed, group="Owls")
    own = Store(GAMES, DiskStorage(tmp_path / "laptop")).players.add("mia")
    robot.drop(tmp_path / "laptop")
    robot.pass_gate()
    robot.click("confirm", "ok")
    assert "Are they the same children?" in robot.words
    robot.click(*[] if is_ticked else [("item", 0)], "confirm")
    assert store.players.roster.profiles == (in_class,) == (store.players.roster.get(own.id),)
