"""Names in every script: typed, kept and drawn."""

import shutil
import subprocess
import sys

import pygame
import pytest

from game import assets_folder
from game.art.faces import look_art
from game.language.scripts.letters import GAP
from game.platform.desktop import fonts, shaping
from game.platform.desktop.system_fonts import SystemFonts
from game.platform.strokes import Drawing
from game.players.enrolment import new_names
from game.players.profile import initial, sort_key
from game.saves.people.class_lists import parse_class_list
from game.ui.caret import spans
from game.ui.editing import EditedText
from game.ui.text import fit
from tools.drive.screens.names import NAMES, UNDRAWABLE

PERSIAN = "علی\N{ZERO WIDTH NON-JOINER}رضا"


@pytest.fixture(autouse=True)
def started_fonts():
    pygame.font.init()


def profiles(robot):
    return robot.app.services.store.players.roster.profiles


@pytest.mark.parametrize("name", ["محمد", PERSIAN, "कृष्णा", UNDRAWABLE])
def test_a_name_typed_a_letter_at_a_time_is_kept_whole(robot, name):
    robot.click("player", "new player")
    for letter in "\N{RIGHT-TO-LEFT OVERRIDE}" + name:
        robot.write(letter)
    robot.click("done")
    assert [profile.name for profile in profiles(robot)] == [name]


def test_an_input_method_shows_its_draft_and_then_its_choice(robot):
    robot.click("player", "new player")
    robot.frame(pygame.Event(pygame.TEXTEDITING, text="ㅁ", start=0, length=1))
    assert "ㅁ" in robot.words
    robot.write("민")
    robot.click("done")
    assert profiles(robot)[0].name == "민"


def test_a_face_stands_for_a_name_that_no_font_has(robot):
    _, player = robot.app.services.store.players.add_all(["Mia", UNDRAWABLE])
    robot.click("player")
    [label] = [label for label in robot.app.page.labels if label.text == UNDRAWABLE]
    line, face = (source for _, source, _ in label.strokes)
    assert line.text == GAP
    assert isinstance(face, Drawing) and face.shapes == look_art(player.look)


def test_a_letter_is_found_in_the_systems_fonts_and_broken_ones_are_passed_over(tmp_path):
    for family in ("Thai", "CJK"):
        shutil.copy(assets_folder() / "fonts" / f"NotoSans{family}-Bold.ttf", tmp_path)
    thai = tmp_path / "NotoSansThai-Bold.ttf"
    (tmp_path / "cut.ttf").write_bytes(thai.read_bytes()[:90])
    (tmp_path / "empty.otf").touch()
    system = SystemFonts([tmp_path, tmp_path / "missing"])
    system._reading.join()
    assert list(system.having("น้ำ")) == [thai]
    assert [path.name for path in system.having("婷")] == ["NotoSansCJK-Bold.ttf"]
    assert list(system.having("த")) == list(system.having(UNDRAWABLE)) == []


def test_arabic_letters_join_and_brackets_face_their_words():
    assert fonts.measure("ععع", 40, True)[0] < 0.9 * 3 * fonts.measure("ع", 40, True)[0]
    turned, closing = (
        fonts.render(text, 40, True, "white") for text in ("\N{RIGHT-TO-LEFT ISOLATE}(", ")")
    )
    assert pygame.image.tobytes(turned, "RGBA")[3::4] == pygame.image.tobytes(closing, "RGBA")[3::4]


@pytest.mark.parametrize("name", [*NAMES, "ปั๊ปี้", "لَّ إٍ ڲ", "र्थिं ट्टू"])
def test_tall_letters_have_room_and_leave_the_baseline_alone(name):
    line = f"E {name}"
    image = fonts.render(line, 50, True, "white")
    ink, first = image.get_bounding_rect(), image.subsurface(0, 0, 20, image.height)
    assert image.size == fonts.measure(line, 50, True)
    assert ink.top > 0 and ink.bottom < image.height
    assert first.get_bounding_rect(128).bottom == fonts.ascent(line, 50, True)
    for piece in shaping.ShapedLine(line, 50, True)._pieces:  # SDL_ttf would lower a taller one
        assert piece.font.size(piece.text)[1] == piece.font.size(" ")[1]


def test_cutting_never_parts_a_letter_from_its_marks():
    for width in range(40, 90, 3):
        [line] = fit(fonts, "ष्णा" * 30, 24, True, (width, 60), False).lines
        assert line.replace("ष्णा", "") == "…"


def test_the_caret_and_the_keys_follow_a_name_from_the_right():
    letters = spans("שר 12", lambda text: 10 * len(text), left=0)
    assert [(each.start_x, each.end_x) for each in letters] == [
        *[(50, 40), (40, 30), (30, 20)],
        *[(0, 10), (10, 20)],
    ]
    assert EditedText("שרה", 1, 1).after("left").caret == 2
    assert EditedText("שרה", 1, 1).after("shift+right").selected == "ש"
    assert EditedText("שרה", 1, 1).after("backspace").text == "רה"


def test_the_caret_steps_over_marks_and_backspace_takes_them_singly():
    assert EditedText("कृष्णा", 6, 6).after("left").caret == 2
    assert EditedText("कृष्णा", 0, 0).after("delete").text == "ष्णा"
    assert EditedText("कृष्णा", 6, 6).after("backspace").text == "कृष्ण"
    assert EditedText("कृष्णा शर्मा", 0, 0).after("ctrl+right").caret == 7


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("\n".join(["Name", *NAMES[:2], PERSIAN, "น้ำผึ้ง"]), [*NAMES[:2], PERSIAN, "น้ำผึ้ง"]),
        ("学号,姓名\n1,李婷\n2,王芳", ["李婷", "王芳"]),
        ("姓,名\n李,婷\n王,婷", ["李婷", "王婷"]),
        ("山田 太郎\n佐藤 さくら", ["山田 太郎", "佐藤 さくら"]),
        ("الاسم\nمحمد\nعلي", ["محمد", "علي"]),
        ("محمد، علي، ليلى", ["محمد", "علي", "ليلى"]),
        ("First,Last\nकृष्णा,त्रिपाठी\nकृष्णा,चौधरी", ["कृष्णा त्रि.", "कृष्णा चौ."]),
    ],
)
def test_a_class_list_in_any_script(text, names):
    listed = dict(enumerate(parse_class_list(text).children))
    assert list(new_names(listed, [], False).values()) == names


def test_names_are_sorted_under_the_letter_that_a_reader_would_look_for():
    assert [initial(name) for name in ("أحمد", "김민준", "サクラ", "เมย์")] == [
        "\N{ARABIC LETTER ALEF}",
        *"ㄱさม",
    ]
    assert sorted(["たろう", "サクラ", "あい"], key=sort_key) == ["あい", "サクラ", "たろう"]


def test_english_loads_no_shaping():
    code = "import sys, game.app, game.platform.desktop.parts; print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert "game.ui.text" in done.stdout
    assert "shaping" not in {name.split(".")[-1] for name in done.stdout.split()}


@pytest.mark.parametrize(
    "names",
    [
        "Lucy Łukasz Luna Zoë",
        "Oscar Øystein Ozzy",
        "Dora Đorđe Dylan",
        "Adam Æsa Afra",
        "Theo Þóra Tom",
        "Gusso Gußz Gust",
        "Işık Isla Ivy",  # noqa: RUF001
        "Гліб Ґанна Дарина Емма Євген Жанна Ігор Катя Яна",  # noqa: RUF001
    ],
)
def test_a_letter_with_a_stroke_or_of_its_own_is_listed_where_a_reader_looks(robot, names):
    robot.app.services.store.players.add_all(names.split()[::-1])
    robot.click("player")
    assert " | ".join(names.split()) in robot.words


def test_such_a_letter_is_filed_under_the_plain_one_unless_it_is_its_alphabets_own():
    assert [initial(name) for name in ("Łukasz", "Øystein", "Đorđe", "Євген")] == [*"lodє"]
