from datetime import UTC, datetime, timedelta

import pytest

from game.cli import main
from game.engine.tasks import finish
from game.people.gate import GateScene
from game.players.looks import Look
from game.players.progress import Entry
from game.rules.sums import Skill, SumKind
from game.saves.games import in_play as saved_games
from game.saves.games import index
from game.saves.own_files import files_with_names
from game.sums.coach.desk_view import SHOW_ME
from tests.every_screen.text_checks import text_faults
from tests.grown_ups.report.games import write
from tests.paper.reading import words_of
from tools.drive.screens.players import enrol_a_school
from tools.drive.screens.report import enrol_a_class
from tools.drive.screens.solo import finish_practice, sit_down, square_for

ADDS_INSTEAD = ("6-2=8", "5-3=8", "6-3=9", "5-2=3", "6-5=2", "2+3=5")


@pytest.fixture
def players(robot):
    return robot.scene.store.players


def open_report(robot):
    robot.click("grown-ups", "report")
    assert isinstance(robot.scene, GateScene)
    robot.pass_gate()
    robot.settle()


def test_namesakes_are_told_apart_by_group_and_then_by_face(robot, players, data_folder):
    write(data_folder, tries=ADDS_INSTEAD, player_id=players.add("Ben").id)
    players.add("Mia", Look("red", "bow"), group="Foxes")
    for look in (Look("red", "bow"), Look("red", "cap"), Look("blue", "cap")):
        players.add("Mia", look, group="Owls")
    open_report(robot)
    names = {line for line in robot.words.split(" | ") if line.startswith(("Ben", "Mia"))}
    owls = {"Mia, Owls, Red, Bow", "Mia, Owls, Red, Cap", "Mia, Owls, Blue"}
    assert names == {"Ben", "Mia, Foxes", *owls}
    assert list(text_faults(robot.app.page)) == []


def test_one_child_is_shown_by_skill_and_by_week(robot, players, data_folder):
    write(data_folder, tries=ADDS_INSTEAD, player_id=players.add("Mia").id)
    open_report(robot)
    assert "Mia | 1/1 | ! | 1/5" in robot.words
    robot.choose_by_keys(("pupil", 0))
    for shown in (
        "1 of 1 right at the first try, too few to tell",
        "Subtracting is the thing to practise.",
        "a − b, by week | 1/5 | 9 Mar | In 3 of 4 misses, the numbers were added.",
        "To look at again | 6 − 5 | 6 − 3 | 5 − 3 | 6 − 2",
    ):
        assert shown in robot.words
    robot.choose_by_keys(("skill", Skill.ADD))
    assert "a + b, by week | 1/1" in robot.words


def test_recent_sums_are_judged_and_the_period_can_be_changed(robot, players):
    grown, slipped, away = players.add_all(["Amy", "Ben", "Cy"])
    for child, days_ago, right, wrong in (
        *((grown, 60, 10, 150), (grown, 20, 46, 2), (grown, 3, 45, 1)),
        *((slipped, 20, 200, 0), (slipped, 3, 4, 22), (away, 20, 5, 0)),
    ):
        body = {"sums": "1+1=2 " * right + "1+1=9 " * wrong}
        earlier = Entry(
            f"{days_ago:016}", "practice", datetime.now(UTC) - timedelta(days_ago), body
        )
        players.add_entry(child.id, "practice", body, earlier)
    open_report(robot)
    assert "Last 2 weeks" in robot.words
    assert "Amy | 45/46 | Ben | ! | 4/26 | Cy | There are no sums in these weeks." in robot.words
    robot.click(("period", "next"))
    assert "Last 4 weeks" in robot.words and "Amy | 91/94 | Ben | 204/226" in robot.words
    robot.click(("period", "next"), ("period", "next"))
    assert "All time" in robot.words and "Amy | ! | 101/254" in robot.words


def test_a_child_who_presses_show_me_is_flagged(robot):
    sit_down(robot, SumKind.ADD_TWO)
    robot.open("practice")
    for _ in range(6):
        robot.click(SHOW_ME, square_for(robot))
    finish_practice(robot)
    robot.click("home")
    open_report(robot)
    assert "Mia | ? | 4/10" in robot.words
    robot.click(("pupil", 0))
    assert "Help was asked for in 6 of 10 sums. | To look at again" in robot.words


def test_a_class_of_28_is_on_one_small_screen_and_one_page(robot, players, window, data_folder):
    names = [each.name for each in enrol_a_class(players)]
    window.resize((1024, 600))
    open_report(robot)
    assert set(names) < set(robot.words.split(" | ")) and not list(text_faults(robot.app.page))
    robot.click("print class")
    [page] = words_of((printed := data_folder / "Sums of the class.pdf").read_bytes())
    assert all(name in page for name in names)
    assert printed in files_with_names(robot.app.services.platform.outbox, [], None)


@pytest.mark.parametrize("layout", [4, 5, 6])
def test_counts_that_were_kept_by_an_earlier_rule_are_made_again(
    robot, data_folder, monkeypatch, layout
):
    write(data_folder, tries=("2+3=6", "3+2=5"))
    with monkeypatch.context() as earlier:
        earlier.setattr(index, "LAYOUT", layout)
        earlier.setattr("game.sums.notes.sums_to_text", lambda _: "2+3=6u 3+2=5")
        finish(robot.scene.store.past_games().read_summaries())
    assert b"3+2=5" in (data_folder / "games.index").read_bytes()
    open_report(robot)
    assert "0/1" in robot.words


@pytest.mark.parametrize("details", [{"tries": ()}, {"shown": ["2+3"]}])
def test_with_the_total_shown_nothing_was_measured(robot, players, data_folder, details):
    write(data_folder, sum_help="show_total", player_id=players.add("Mia").id, **details)
    open_report(robot)
    assert "Nothing was measured, as the total was shown." in robot.words
    assert "0/" not in robot.words


def test_among_200_the_weakest_and_a_group_are_found_by_keys(robot, players, data_folder):
    enrol_a_school(players)
    [zoe] = (each for each in players.roster.profiles if each.name == "Zoë W")
    write(data_folder, name="Zoë W", tries=ADDS_INSTEAD, player_id=zoe.id)
    open_report(robot)
    robot.press("pagedown")
    assert "2 of 7" in robot.words and "Zoë W" not in robot.words
    robot.choose_by_keys(("order", Skill.SUBTRACT))
    assert str(robot.target(("pupil", 0)).label) == "Zoë W"
    robot.choose_by_keys(("group", "next"))
    assert "Badgers: right at the first try" in robot.words and "1 of" not in robot.words


def test_a_child_opens_at_the_skill_that_the_class_is_sorted_by(robot, players):
    for name, sums in (("Amy", "1+1=3 5-2=7"), ("Ben", "1+1=3 5-2=3"), ("Cy", "1+1=2")):
        players.add_entry(players.add(name).id, "practice", {"sums": sums})
    open_report(robot)
    robot.click(("order", Skill.SUBTRACT), ("pupil", 1))
    assert "a − b, by week" in robot.words
    robot.click("back", ("pupil", 2))
    assert "a + b, by week" in robot.words


def test_a_grown_up_says_whose_a_name_is(robot, players, data_folder):
    mia = players.add("Mia")
    write(data_folder, name="Mimi")
    write(data_folder, "sam.json", name="Sam", seed=2)
    open_report(robot)
    assert robot.words.count("(guest)") == 2
    robot.click(("pupil", 1), "whose", "pick", ("player", mia.id), "confirm")
    robot.click(("pupil", 1), "whose", "new", "confirm")
    assert [each.name for each in players.roster.profiles] == ["Mia", "Sam"]
    assert "Mimi" not in robot.words and "(guest)" not in robot.words
    assert "no sums" not in robot.words


def test_only_the_games_that_are_ticked_are_given_and_they_can_be_taken_back(
    robot, players, data_folder
):
    mia = ("player", players.add("Mia").id)
    for seed in range(3):
        write(data_folder, f"{seed}.json", name="", seed=seed)
    open_report(robot)
    robot.click(("pupil", 1), "whose", "pick", mia)
    assert "Give 3 games" in robot.words
    robot.click(("item", 0), "confirm")
    write(data_folder, "later.json", name="", seed=9)
    robot.click("back", "report")
    assert "Mia | 2/2" in robot.words and "Player 1 (guest) | 2/2" in robot.words
    robot.click("back", "players", mia, "games", "take back", "every", "confirm")
    robot.click("done", "back", "report")
    assert "Player 1 (guest) | 4/4" in robot.words


def test_the_saved_table_is_the_commands_mark_book(robot, players, data_folder, tmp_path):
    players.add_entry(players.add("Zoë").id, "practice", {"sums": "1+1=2"})
    write(data_folder, name="=Mia", tries=ADDS_INSTEAD)
    open_report(robot)
    robot.click("save", "semicolons")
    for separator in ",;":
        main(
            [
                "report",
                "--by=player",
                "--weeks=2",
                "--out",
                str(tmp_path / separator),
                "--separator",
                separator,
            ]
        )
    saved = {file.read_bytes() for file in data_folder.glob("*.csv")}
    assert saved == {(tmp_path / separator).read_bytes() for separator in ",;"}


def test_each_child_gets_a_page_with_nobody_elses_name(robot, players, data_folder):
    _, olena = players.add_all(["Mia) Tj (*x*", "Олена"])
    write(data_folder, name="Олена", tries=ADDS_INSTEAD, player_id=olena.id)
    open_report(robot)
    robot.click("print", "ok", ("pupil", 1), "sheet")
    one, two = words_of((data_folder / "Sheets for home.pdf").read_bytes())
    assert "Mia) Tj (*x*" in one and "Олена" not in one and "Mia" not in two
    assert "1 of 5 right at the first try" in two and "6 − 2 = 4" in two
    assert words_of((data_folder / "Sheets for home Олена.pdf").read_bytes()) == [two]


def test_it_shows_progress_and_a_second_opening_reads_only_new_games(
    robot, data_folder, monkeypatch
):
    for seed in range(6):
        write(data_folder, f"{seed}.json", seed=seed)
    open_report(robot)
    write(data_folder, "new.json", seed=9)
    read, parse = [], saved_games.parse_record
    robot.click("back")
    monkeypatch.setattr(saved_games, "parse_record", lambda *a: read.append(a) or parse(*a))
    robot.tap("report")
    robot.frame(elapsed=1)
    assert "Counting the sums" in robot.words
    robot.settle()
    assert "7/7" in robot.words and len(read) == 1


@pytest.mark.parametrize("erases", [True, False])
def test_erasing_and_removing_leave_nothing_that_the_report_kept(robot, data_folder, erases):
    store, mia = robot.scene.store, robot.scene.store.players.add("Mia")
    write(data_folder, player_id=mia.id)
    open_report(robot)
    assert b"2+3=5" in (data_folder / "games.index").read_bytes()
    assert finish(store.erase_games_and_names() if erases else store.remove_player(mia.id))
    left = b"".join(file.read_bytes() for file in data_folder.iterdir())
    assert b"2+3=5" not in left and b"Mia" not in left


def test_a_round_of_practice_reaches_the_report(robot):
    sit_down(robot, SumKind.ADD_TWO)
    robot.open("practice")
    robot.click(square_for(robot, off_by=1))
    finish_practice(robot)
    robot.click("home")
    open_report(robot)
    assert "Mia | 9/10" in robot.words
