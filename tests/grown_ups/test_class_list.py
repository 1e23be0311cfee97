import pytest

from game.grown_ups.class_list import ClassListScene
from game.grown_ups.readings import telling_cells
from game.grown_ups.screen import GrownUpsScene
from game.people.gate import GateScene
from game.saves.people.class_lists import parse_class_list
from tools.drive.screens.players import FIRST_NAMES
from tools.drive.workbooks import write_workbook

LIST = "First name\tLast name\nMia\tSmith\nMia\tJones\nSam\tLee"
REGISTER = (
    "Class 3\nSmith,Mia,pupil,Oak,BlueOtter\nHolt,Pat,teacher,Oak,RedBadger\n"
    "Lee,Sam,pupil,Elm,PinkMoth\nWren,Jo,teacher,Elm,GreyHeron\nHart,Zoë,pupil,Elm,GoldCarp"
)


def enrolled(robot):
    return [(each.name, each.group) for each in robot.scene.store.players.roster.profiles]


def reading_with(robot, name):
    page = robot.app.page
    [id] = [each.id for each in page.targets if page.words(each.description) == name]
    return id


@pytest.fixture
def paste(robot, monkeypatch):
    robot.click("grown-ups", "class list")
    robot.pass_gate()

    def pasting(text):
        monkeypatch.setattr("pygame.scrap.get_text", lambda: text)
        robot.press("ctrl+v")

    return pasting


def test_a_class_of_28_with_no_headings_takes_12_taps_from_the_menu(robot, monkeypatch):
    names = [*FIRST_NAMES.split()[:25], "Ada", "Bo", "Cy"]
    text = "\n".join(f"Okafor\t{name}\t01/03/2018" for name in names)
    monkeypatch.setattr("pygame.scrap.get_text", lambda: text)
    taps, tap_at = [], robot.tap_at
    monkeypatch.setattr(robot, "tap_at", lambda point: (taps.append(point), tap_at(point)))
    robot.click("grown-ups", "class list")
    robot.pass_gate()
    robot.click("paste", ("column", 1), ("column", 0), "names", "group")
    robot.write("Oak")
    robot.click("add", "ok")
    assert len(enrolled(robot)) == 28
    assert set(enrolled(robot)) == {(f"{name} Okafor", "Oak") for name in names}
    assert isinstance(robot.scene, GrownUpsScene)
    assert 10 < len(taps) <= 12


@pytest.mark.parametrize("way", ["click", "choose_by_keys"])
def test_only_the_tapped_columns_and_ticked_rows_are_kept(robot, paste, launch, data_folder, way):
    paste(REGISTER)
    assert robot.app.page.find("names") is None
    choose = getattr(robot, way)
    choose(("column", 1), ("column", 0), ("choosing", True), ("column", 3), ("cell", 2, 2))
    assert "2 rows have this." in robot.words
    choose("untick", ("row", 5), "names")
    assert enrolled(robot) == []
    choose("add", "ok")
    robot = launch()
    assert enrolled(robot) == [("Mia Smith", "Oak"), ("Sam Lee", "Elm")]
    assert robot.scene.settings.shared
    kept = b"".join(path.read_bytes() for path in data_folder.rglob("*") if path.is_file())
    assert [word for word in (b"Mia Smith", b"Otter", b"Holt") if word in kept] == [b"Mia Smith"]


def test_one_class_is_kept_out_of_a_school_and_a_column_is_let_go(robot, paste):
    paste(REGISTER)
    robot.click(("cell", 1, 4), ("column", 4), ("column", 1), ("cell", 2, 2), "untick")
    robot.click(("cell", 3, 3), "only", "names", "add")
    assert enrolled(robot) == [("Sam", ""), ("Zoë", "")]


def test_a_name_is_changed_and_its_child_is_known_again(robot, paste):
    paste(LIST)
    robot.click("names", ("form", False), ("name", 0))
    robot.write("Mimi")
    robot.press("enter")
    robot.click(("name", 2))
    robot.write("Sammy")
    robot.click("add", "ok", "class list")
    assert enrolled(robot) == [("Mia", ""), ("Mimi", ""), ("Sammy", "")]
    paste(LIST)
    robot.click("names")
    assert robot.words.count("already here") == 3
    robot.click("add")
    assert len(enrolled(robot)) == 3


def test_the_teacher_says_which_child_a_first_name_is_and_is_not_asked_again(robot, paste):
    robot.scene.store.players.add("Mia")
    paste(LIST)
    robot.click("names", "group")
    robot.write("Oak")
    assert robot.app.page.find("add") is None
    robot.click("check")
    assert "Is Mia Smith the player Mia?" in robot.words
    robot.click("other")
    assert "Is Mia Jones the player Mia?" in robot.words
    robot.click("same", "add", "ok", "class list")
    assert enrolled(robot) == [("Mia", "Oak"), ("Mia Smith", "Oak"), ("Sam Lee", "Oak")]
    paste(LIST)
    robot.click("names")
    assert robot.words.count("already here") == 3


def test_the_same_first_names_again_take_one_answer(robot, paste):
    robot.scene.store.players.add_all(["Mia", "Sam"])
    paste("Mia\nSam\nZoë")
    robot.click("names", "check", "all", "add")
    assert enrolled(robot) == [("Mia", ""), ("Sam", ""), ("Zoë", "")]


def test_a_bad_paste_says_why_and_keeps_the_list(robot, paste):
    paste(LIST)
    paste("12 34")
    assert "No names were found" in robot.words
    robot.click("ok", "names")
    assert "Add 3 players" in robot.words


def test_a_workbook_dropped_on_grown_ups_waits_behind_the_gate(robot, tmp_path):
    write_workbook(tmp_path / "class.xlsx", {"Oak": [["Mia"]], "Elm": [["José García"]]})
    robot.click("grown-ups")
    robot.drop(tmp_path / "class.xlsx")
    assert isinstance(robot.scene, GateScene)
    robot.pass_gate()
    assert isinstance(robot.scene, ClassListScene)
    assert "Which sheet has the class?" in robot.words
    robot.click(reading_with(robot, "Oak"), "back")
    robot.click(reading_with(robot, "Elm"), "names", "add")
    assert enrolled(robot) == [("José García", "")]


@pytest.mark.parametrize(
    ("encoding", "name"),
    [("cp1252", "Iñigo"), ("cp1250", "Paweł"), ("mac-roman", "Anaïs"), ("gb18030", "王伟")],
)
def test_the_teacher_picks_the_reading_that_looks_right(robot, paste, tmp_path, encoding, name):
    (tmp_path / "class.txt").write_text(f"Mia\n{name}\n", encoding)
    robot.drop(tmp_path / "class.txt")
    assert "Which names are spelled correctly?" in robot.words
    assert "Mia" not in robot.words
    assert robot.app.page.find("names") is None
    robot.choose_by_keys(reading_with(robot, name), "names", "add")
    assert enrolled(robot) == sorted([("Mia", ""), (name, "")])


def test_readings_are_told_apart_by_a_name_far_down_the_list():
    alike = "Mia\nJosé\nZoë\nChloé\nRené\n"
    texts = (alike + "Iñigo", alike + "Ińigo", "Mia\nJosÈ\nZoÎ\nChloÈ\nRenÈ\nIÒigo")
    among = list(map(parse_class_list, texts))
    assert [telling_cells(each, among) for each in among] == [
        ["José", "Zoë", "Iñigo"],
        ["José", "Zoë", "Ińigo"],
        ["JosÈ", "ZoÎ", "ChloÈ"],
    ]


def test_names_are_pasted_when_no_reading_is_right(robot, paste, tmp_path):
    (tmp_path / "class.txt").write_text("Νίκος\nΕλένη", "cp1253")  # noqa: RUF001
    robot.drop(tmp_path / "class.txt")
    assert "If none is right" in robot.words
    paste("Νίκος")
    robot.click("names", "add")
    assert enrolled(robot) == [("Νίκος", "")]
