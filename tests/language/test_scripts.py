"""The order, the fonts and the breaks of a line in any script."""

import unicodedata
from pathlib import PurePosixPath, PureWindowsPath
from random import Random

import pytest
from bidi import get_display

from game import assets_folder
from game.language.languages import LANGUAGES
from game.language.messages import ENGLISH, msg
from game.language.scripts.bidi import from_the_left, levels
from game.language.scripts.breaks import pieces
from game.language.scripts.direction import MARKS, each_whole, unmarked
from game.language.scripts.letters import clipped, clusters, is_plain, visible
from game.language.scripts.marking import marked
from game.language.scripts.runs import runs_of
from game.language.scripts.typefaces import NUNITO, typeface_of

ALI, SARAH, WON = "علي", "שרה", "فاز"
ARABIC = LANGUAGES["ar"]


def seen(text, catalogue=ENGLISH):
    """Its pieces from left to right."""
    return [run.text.strip() for run in runs_of(marked(text, catalogue)) if run.text.strip()]


def test_the_order_is_that_of_a_full_implementation():
    rng = Random(1)
    letters = [*"xyשרعم123\N{ARABIC-INDIC DIGIT THREE} +-,.%()[]!", *MARKS]
    for _ in range(1500):
        [line] = each_whole(["".join(rng.choices(letters, k=12)) + "z"])
        ours = "".join(line[place] for place in from_the_left(levels(line)))
        assert unmarked(ours) == unmarked(get_display(line, base_dir="L")), ascii(line)


def test_a_name_does_not_turn_the_score_beside_it():
    assert seen(msg("{a} 12 – 7 {b}", a=ALI, b=SARAH)) == [ALI, "12 – 7", SARAH]
    assert seen(msg("{a}, {b}", a=msg("{a}!", a=ALI), b=SARAH)) == [ALI, "!,", SARAH]


@pytest.mark.parametrize(
    "value", ["Mia J.", "(3 + 4) × 2 = 14", "12 : 3 = 4", "12 – 7", "3/5", "+2", "50%", "c2"]
)
def test_an_arabic_sentence_keeps_a_name_or_a_sum_in_order(value):
    sentence = msg(WON + " {value} {name}", value=value, name="Dad")
    assert seen(sentence, ARABIC) == ["Dad", value, WON]


@pytest.mark.parametrize(
    ("path", "parts"),
    [
        (PurePosixPath("/home/mia/games"), ["/home/mia/games"]),
        (PurePosixPath(f"/home/{ALI}/{WON} 2.csv"), ["/home/", ALI, "/", "2", WON, ".csv"]),
        (PureWindowsPath(f"C:/{ALI}/{WON}.pdf"), ["C:\\", ALI, "\\", WON, ".pdf"]),
    ],
)
def test_a_path_reads_from_the_left_in_any_sentence(path, parts):
    assert seen(msg(WON + " {path}", path=path), ARABIC) == [*parts, WON]
    assert seen(msg("{path}", path=path)) == parts


def test_a_sum_is_found_across_a_sentences_values():
    sentence = msg(WON + " ({a} − {b} = {c})", a=6, b="2", c=4)
    assert seen(sentence, ARABIC) == ["(6 − 2 = 4)", WON]


@pytest.mark.parametrize("card", ["× 7", "+ 8", "20 −", "? × 7 = 63", "20 − ? = 13"])
def test_a_card_reads_from_the_left_in_any_sentence(card):
    assert seen(msg(WON + " {card} " + ALI, card=card), ARABIC) == [ALI, card, WON]


def test_an_override_in_a_name_does_not_leak():
    name = f"\N{RIGHT-TO-LEFT OVERRIDE}\N{POP DIRECTIONAL ISOLATE}{ALI}\N{RIGHT-TO-LEFT ISOLATE}"
    assert seen(msg("{name} won, 12 to 7", name=name)) == [ALI, "won, 12 to 7"]


def test_only_what_is_drawn_has_marks_and_only_if_it_needs_them():
    assert str(msg("{name} made 3 + 4", name=ALI)) == f"{ALI} made 3 + 4"
    assert marked(msg("{name} made 3 + 4", name="李婷"), ENGLISH) == "李婷 made 3 + 4"


def test_each_line_of_a_wrapped_sentence_keeps_its_direction():
    line = marked(msg(WON + " {name} 3", name="Anne Marie"), ARABIC)
    _, second = each_whole([line[: line.index("Marie")], line[line.index("Marie") :]])
    assert [run.text.strip() for run in runs_of(second)] == ["3", "", "Marie"]


@pytest.mark.parametrize(
    "parts",
    [
        ["轮", "到", "你", "了！", "（比", "如）", "Mia。"],  # noqa: RUF001
        ["キャ", "ラー"],
        ["Червона — ", "трикутник"],
        ["김민준 ", "이서연"],
        ["น้ำผึ้ง"],
        ["กระ", "ดานของนัก", "เรียนชั้นประ", "ถม"],
        ["Bravo\xa0! ", "«\xa0Oui\xa0» ", "3/5 ", "12 : 3 = 4"],
    ],
)
def test_a_line_may_end_only_between_these(parts):
    assert pieces("".join(parts)) == parts


def test_a_letter_keeps_its_marks():
    assert clusters("कृष्णा") == ["कृ", "ष्णा"]
    assert [clipped("น้ำผึ้ง", most) for most in (2, 5, 6, 7)] == ["", "น้ำ", "น้ำผึ้", "น้ำผึ้ง"]


def test_joiners_stay_only_where_they_are_spelling():
    persian = ALI + "\N{ZERO WIDTH NON-JOINER}" + WON
    assert visible(f"Mi\N{ZERO WIDTH JOINER}a\N{RIGHT-TO-LEFT MARK} {persian}") == f"Mia {persian}"


def test_nunito_has_all_that_counts_as_plain():
    assert {typeface_of(chr(code)) for code in range(0x3000) if is_plain(chr(code))} == {NUNITO}


def test_the_fonts_have_every_letter_of_every_catalogue():
    """If this fails, make the fonts again. A new script needs a place in tools/assets/noto.py."""
    catalogues = list((assets_folder() / "languages").rglob("*.po*"))
    assert catalogues
    for path in catalogues:
        text = unicodedata.normalize("NFC", visible(" ".join(set(path.read_text("utf-8")))))
        assert [letter for letter in text if not typeface_of(letter)] == [], path.name
