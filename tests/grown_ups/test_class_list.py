import pytest

from game.grown_ups.class_list import ClassListScene
from game.people.gate import GateScene

LIST = "Class 3\nMia Smith\nMia Jones\nSam Lee\nZoë Hart"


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


def test_a_pasted_list_is_shown_first_and_then_added_to_a_group(robot, paste, launch):
    robot.scene.store.players.add("sam")
    paste(LIST)
    for shown in (
        "Class 3 | left out",
        "Mia S. | Mia Smith",
        "Tap if this is sam",
        "Add 4 players",
    ):
        assert shown in robot.words
    assert enrolled(robot) == [("sam", "")]
    robot.click(("name", 3), ("name", 4), "group")
    assert "here as sam" in robot.words
    robot.write("Oak")
    robot.click("add", "ok")
    robot = launch()
    assert enrolled(robot) == [("Mia J.", "Oak"), ("Mia S.", "Oak"), ("sam", "Oak")]
    assert robot.scene.settings.shared


def test_a_namesake_is_put_in_and_the_names_are_swapped_by_keys_alone(robot, paste):
    robot.scene.store.players.add("Sam")
    paste("Lee\tSam\nHart\tZoë")
    robot.choose_by_keys("swap", "add")
    assert enrolled(robot) == [("Sam", ""), ("Sam L.", ""), ("Zoë", "")]


@pytest.mark.parametrize("group", ["", "Oak"])
def test_a_child_of_the_same_first_name_on_another_list_is_another_child(robot, paste, group):
    paste("Mia Smith\nSam Lee")
    robot.click("add", "ok", "class list")
    paste("Mia Jones\nZoë Hart")
    robot.click("group")
    robot.write(group)
    robot.click("add")
    assert enrolled(robot) == [("Mia", ""), ("Mia J.", group), ("Sam", ""), ("Zoë", group)]


@pytest.mark.parametrize("are_whole", [True, False])
def test_the_same_list_twice_adds_nobody(robot, paste, are_whole):
    paste(LIST)
    robot.click(("form", are_whole), "add", "ok", "class list")
    paste(LIST)
    assert robot.words.count("already here") == 4
    assert not robot.app.page.find("add")


def test_a_bad_paste_says_why_and_keeps_the_list(robot, paste):
    paste(LIST)
    paste("12 34")
    assert "No names were found" in robot.words
    assert "Add 4 players" in robot.words


def test_a_list_dropped_on_grown_ups_waits_behind_the_gate(robot, tmp_path):
    (tmp_path / "class.xlsx").write_bytes(b"PK\x03\x04")
    (tmp_path / "class.csv").write_text("Surname;Forename\nGarcía;José", "cp1252")
    robot.click("grown-ups")
    robot.drop(tmp_path / "class.xlsx")
    assert "This is a workbook. Copy the names" in robot.words
    robot.click("ok")
    robot.drop(tmp_path / "class.csv")
    assert isinstance(robot.scene, GateScene)
    robot.pass_gate()
    assert isinstance(robot.scene, ClassListScene)
    robot.click(reading_with(robot, "José García"), "add")
    assert enrolled(robot) == [("José", "")]


@pytest.mark.parametrize(
    ("encoding", "name"),
    [("cp1252", "Iñigo"), ("cp1250", "Paweł"), ("mac-roman", "Anaïs"), ("gb18030", "王伟")],
)
def test_the_teacher_picks_the_reading_that_looks_right(robot, paste, tmp_path, encoding, name):
    (tmp_path / "class.txt").write_text(f"Mia\n{name}\n", encoding)
    robot.drop(tmp_path / "class.txt")
    assert "Which names are spelled correctly?" in robot.words
    assert "Mia" not in robot.words
    assert robot.app.page.find("add") is None
    robot.choose_by_keys(reading_with(robot, name), "add")
    assert enrolled(robot) == sorted([("Mia", ""), (name, "")])


def test_names_are_pasted_when_no_reading_is_right(robot, paste, tmp_path):
    (tmp_path / "class.txt").write_text("Νίκος\nΕλένη", "cp1253")  # noqa: RUF001
    robot.drop(tmp_path / "class.txt")
    assert "If none is right" in robot.words
    paste("1, 2, 3")
    assert "No names were found" in robot.words
    paste("Νίκος")
    robot.click("add")
    assert enrolled(robot) == [("Νίκος", "")]


def test_unicode_is_not_asked_about(robot, paste, tmp_path):
    (tmp_path / "class.txt").write_text("Paweł", "utf-8")
    robot.drop(tmp_path / "class.txt")
    robot.click("add")
    assert enrolled(robot) == [("Paweł", "")]
