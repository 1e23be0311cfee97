import pytest

from game.cli import main
from game.engine.tasks import finish
from game.people.gate import GateScene
from game.rules.sums import Skill, SumKind
from game.saves.games import in_play as saved_games
from tests.grown_ups.report.games import write
from tests.paper.reading import words_of
from tools.drive.screens.players import enrol_a_school
from tools.drive.screens.solo import finish_practice, sit_down, square_for

ADDS_INSTEAD = ("6-2=8", "5-3=8", "6-3=9", "5-2=3", "6-5=2", "2+3=5")


@pytest.fixture
def players(robot, monkeypatch):
    monkeypatch.setattr("game.platform.desktop.viewer.open_in_viewer", lambda _: False)
    return robot.scene.store.players


def open_report(robot):
    robot.click("grown-ups", "report")
    assert isinstance(robot.scene, GateScene)
    robot.pass_gate()
    robot.settle()


def test_one_child_is_shown_by_skill_and_by_week(robot, players, data_folder):
    write(data_folder, tries=ADDS_INSTEAD, player_id=players.add("Mia").id)
    open_report(robot)
    for shown in (
        "1/1 | too few | 1/5",
        "Subtracting is the thing to practise.",
        "a − b, by week | 1/5 | 9 Mar | In 3 of 4 misses, the dice were added.",
        "To look at again | 6 − 5 | 6 − 3 | 5 − 3 | 6 − 2",
    ):
        assert shown in robot.words
    robot.choose_by_keys(("marks", 0, Skill.ADD))
    assert "a + b, by week | 1/1" in robot.words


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
    assert "2 of 29" in robot.words and "Zoë W" not in robot.words
    robot.choose_by_keys(("order", Skill.SUBTRACT))
    assert str(robot.target(("pupil", 0)).label) == "Zoë W, Wrens"
    robot.choose_by_keys(("group", "next"))
    assert "Badgers: right at the first try" in robot.words and "1 of 4" in robot.words


def test_a_child_opens_at_the_skill_that_the_class_is_sorted_by(robot, players):
    for name, sums in (("Amy", "1+1=3 5-2=7"), ("Ben", "1+1=3 5-2=3"), ("Cy", "1+1=2")):
        players.add_entry(players.add(name).id, "practice", {"sums": sums})
    open_report(robot)
    robot.click(("order", Skill.SUBTRACT), ("pupil", 1))
    assert "a − b, by week" in robot.words
    robot.click(("pupil", 2))
    assert "a + b, by week" in robot.words


def test_a_grown_up_says_whose_a_name_is(robot, players, data_folder):
    mia = players.add("Mia")
    write(data_folder, name="Mimi")
    write(data_folder, "sam.json", name="Sam", seed=2)
    open_report(robot)
    assert robot.words.count("not a player") == 2
    robot.click(("pupil", 1), "whose", "pick", ("player", mia.id), "confirm")
    robot.click(("pupil", 1), "whose", "new", "confirm")
    assert [each.name for each in players.roster.profiles] == ["Mia", "Sam"]
    assert "Mimi" not in robot.words and "not a player" not in robot.words
    assert "No sums yet" not in robot.words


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
    assert "Mia | 2/2" in robot.words and "Player 1 | not a player | 2/2" in robot.words
    robot.click("back", "players", mia, "games", "take back", "every", "confirm")
    robot.click("done", "back", "report")
    assert "Player 1 | not a player | 4/4" in robot.words


def test_the_saved_table_is_the_commands(robot, players, data_folder, tmp_path):
    players.add_entry(players.add("Zoë").id, "practice", {"sums": "1+1=2"})
    write(data_folder, name="=Mia", tries=ADDS_INSTEAD)
    open_report(robot)
    robot.click("save", "semicolons")
    for separator in ",;":
        main(["report", "--out", str(tmp_path / separator), "--separator", separator])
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
