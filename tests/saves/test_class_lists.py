import hashlib
import sys
from datetime import date
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from game.players.enrolment import Listed, already_here, fingerprints, new_names
from game.players.profile import Profile
from game.saves.people.class_lists import parse_class_list, read_class_list
from game.saves.spreadsheets import UNPACKED_LIMIT
from game.saves.text_files import FileError
from tools.drive.workbooks import write_workbook

CLASS = [("Mia", "Smith"), ("José", "García"), ("Zoë Ann", "van der Berg")]
WHOLE = [f"{first} {last}" for first, last in CLASS]


def names(found):
    return [each.whole for each in found.children]


def readings(folder, text, encoding):
    path = folder / "class.csv"
    path.write_bytes(text.encode(encoding))
    return [names(each) for each in read_class_list(path)]


def lines(pattern, above="", below=""):
    rows = [pattern.format(f=f, l=last, n=n) for n, (f, last) in enumerate(CLASS, start=1)]
    return "\n".join([above, *rows, below])


@pytest.mark.parametrize(
    "text",
    [
        lines("{f} {l}"),
        lines("{f} {l}\r\n\r"),
        lines("{n}. {f} {l}"),
        lines("•\u00a0{f} {l}"),
        lines("{f} {l}", "Name"),
        lines("{f} {l}", "Class 3\nName"),
        lines("{f} {l},2018-03-0{n}", "Pupil,Born"),
        lines("{f}, {l}", "First name, Last name"),
        lines("{f}\t{l}", "Name\tSurname"),
        lines("{f},{l},BlueOtter", "First Name [Required],Last Name [Required],Password"),
        lines("{l};{f};0{n}.03.2018", "sep=;\nKlasse 3b;;\n;;\nName;Vorname;Geburtsdatum"),
        lines("10{n},Pat Lee,{l},{f}", "Pupils\nID,Parent name,Legal Surname,Legal Forename"),
        lines('{f},"two\nlines, here",{l}', "first_name,notes,last_name", "Printed on Monday"),
        lines("| {f} | {l} |", "| First name | Last name |\n|---|---|"),
        ", ".join(WHOLE),
        lines("{f} {l}").replace("é", "e\u0301"),
    ],
)
def test_a_plain_list_needs_no_asking(text):
    assert names(parse_class_list(text)) == WHOLE


@pytest.mark.parametrize("name", ["Harry Page", "SMITH Mia", "Smith, Mia", "عبد الله حسن", "Kind"])
def test_a_name_in_one_cell_stays_as_it_is(name):
    assert parse_class_list(f"Ava Lowe\n{name}").children == [Listed("Ava Lowe"), Listed(name)]


@pytest.mark.parametrize(
    "text",
    [
        lines("{f}\t{l}"),
        lines("{f} {l}", "Class 3"),
        lines("{f} {l}", below="Mrs Holt"),
        "Red,Blue\nMia,Sam\nAva,Leo",
        "Username,Password\nMSmith,BlueOtter",
        "Password\nBlueOtter\nRedBadger",
        "name,longName,foreName\nSmithMia,Smith,Mia",
        "Name,First name\nMia Smith,Mia",
        "First name,Last name,Role\nMia,Smith,pupil\nPat,Holt,aide",
        "First name,Last name,Is\nMia,Smith,pupil\nPat,Holt,Teacher",
        "Surname,Forename,Known as\nTran,Theodore,Theo",
        "Student,ID,Score\nOut of,,10\nMia Smith,1,8",
        "First name,Last name,Email\n",
    ],
)
def test_in_any_doubt_no_column_is_suggested(text):
    found = parse_class_list(text)
    assert (found.name_columns, found.children) == ([], [])


def test_only_the_chosen_columns_and_the_ticked_rows_are_taken():
    found = parse_class_list("Surname,Forename,Role,Reg\nSmith,Mia,pupil,3B\nHolt,Pat,Teacher,3B")
    found.name_columns, found.group_column = [1, 0], 3
    found.by_hand = dict.fromkeys(found.rows_with(2, "teacher"), False)
    assert found.children == [Listed("Mia", "Smith", "3B")]


@pytest.mark.parametrize(
    ("encoding", "text", "expected"),
    [
        ("cp1252", lines("{l};{f}", "Surname;First name"), WHOLE),
        ("cp1252", "Mia\nChloé", ["Mia", "Chloé"]),
        ("cp1252", "Sæþór\nConceição\nÍñigo", ["Sæþór", "Conceição", "Íñigo"]),
        ("cp1250", "Imię;Nazwisko\r\nStaś;Żak", ["Staś Żak"]),
        ("mac-roman", "Prénom;Nom\rAnaïs;Lefèvre", ["Anaïs Lefèvre"]),
        ("cp1251", "Прізвище;Ім’я\r\nЇжак;Ія", ["Ія Їжак"]),  # noqa: RUF001
        ("cp1256", "الاسم الأول,اللقب\r\nليلى,حسن", ["ليلى حسن"]),
        ("gbk", "序号,姓名\r\n1,王伟\r\n2,张喆", ["王伟", "张喆"]),
        ("gb18030", "姓,名\r\n刘,䶮\r\n李,𠮷", ["刘䶮", "李𠮷"]),
    ],
    ids=range(9),
)
def test_a_code_pages_right_reading_is_among_at_most_four(tmp_path, encoding, text, expected):
    for each in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le"):
        assert readings(tmp_path, text, each) == [expected]
    offered = readings(tmp_path, text, encoding)
    assert expected in offered
    assert len(offered) <= 4


def test_plain_names_have_one_reading_whatever_else_the_file_holds(tmp_path):
    table = "Name;Town\nMia Smith;Köln\nSam Lee;Liège"
    assert readings(tmp_path, table, "cp1252") == [["Mia Smith", "Sam Lee"]]


def test_a_paste_a_csv_file_and_a_workbook_read_alike(tmp_path):
    born = date(2018, 3, 1)
    cells = [[], [None, "Surname", "Forename", "Born", "Mark"], [None, "Li ", "Zoë", born, 0]]
    write_workbook(tmp_path / "class.xlsx", {"Empty": [], "Oak": cells})
    text = "Surname\tForename\tBorn\tMark\nLi\tZoë\t2018-03-01\t0"
    (tmp_path / "class.csv").write_text(text.replace("\t", ","), "utf-8")
    [book], [csv] = (read_class_list(tmp_path / name) for name in ("class.xlsx", "class.csv"))
    assert book.rows == csv.rows == parse_class_list(text).rows
    assert names(book) == ["Zoë Li"]


@pytest.mark.parametrize(
    ("part", "cause"),
    [
        (b" " * (UNPACKED_LIMIT + 1), "Unpacked.* 8 MB"),
        (b'<!DOCTYPE a [<!ENTITY b "c">]>', "Unpacked"),
        (b"<workbook", "cannot be read"),
    ],
    ids=range(3),
)
def test_a_workbook_that_swells_or_is_damaged_is_refused(tmp_path, part, cause):
    with ZipFile(tmp_path / "class.xlsx", "w", ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", part)
    with pytest.raises(FileError, match=cause):
        read_class_list(tmp_path / "class.xlsx")


def test_a_workbook_is_refused_if_it_is_too_long_or_its_reader_was_not_fetched(
    tmp_path, monkeypatch
):
    write_workbook(tmp_path / "class.xlsx", {"School": [["Mia"]] * 600})
    with pytest.raises(FileError, match="500 names"):
        read_class_list(tmp_path / "class.xlsx")
    monkeypatch.setitem(sys.modules, "openpyxl", None)
    with pytest.raises(FileError, match="internet"):
        read_class_list(tmp_path / "class.xlsx")


@pytest.mark.parametrize(
    ("text", "cause"), [("\0\1\2\3" * 30, "not a text"), ("", "No names"), ("%PDF-1", "document")]
)
def test_a_file_with_no_reading_is_refused(tmp_path, text, cause):
    with pytest.raises(FileError, match=cause):
        readings(tmp_path, text, "ascii")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "No names"),
        ("1,2,3\n4,5,6", "No names"),
        ("Mia\n" * 501, "500 names"),
        ("Mia\n" * 200_000, "500 names"),
        ("a," * 100_000, "too many columns"),
        ("a" * 2_000_000, "1 MB"),
    ],
    ids=range(6),
)
def test_what_is_no_class_list_is_refused_with_its_cause(text, cause):
    with pytest.raises(FileError, match=cause):
        parse_class_list(text)


def test_children_with_one_name_are_told_apart():
    whole = ["Mia Smith", "Mia Jones", "Mia Stone", "Sam Lee", "Sam Lee", "Zoë Hart"]
    listed = dict(enumerate(Listed(*name.split()) for name in whole))
    assert list(new_names(listed, ["zoë"], are_whole=False).values()) == [
        *("Mia Smith", "Mia J.", "Mia Stone", "Sam Lee", "Sam Lee 2", "Zoë H.")
    ]


def player(name, listed_as="", group=""):
    mark = hashlib.sha256(listed_as.encode()).hexdigest()[:16] if listed_as else ""
    return Profile(name, name, group=group, listed_as=mark)


@pytest.mark.parametrize(
    ("child", "here", "is_sure"),
    [
        (Listed("Mia", "Smith"), player("mia smith"), True),
        (Listed("Mia Smith"), player("Mimi", "mia smith"), True),
        (Listed("Smith, Mia"), player("Mia", "mia smith"), True),
        (Listed("Mia", "Smith", "oak"), player("Mia Smith", group="Oak"), True),
        (Listed("Mia", "Smith", "Elm"), player("Mia Smith", group="Oak"), False),
        (Listed("Mia"), player("Mia"), False),
        (Listed("Mia"), player("Mia Smith", "mia smith"), False),
        (Listed("Mia S."), player("Mia S."), False),
        (Listed("Mia Smith"), player("Mia"), False),
        (Listed("Mia Smith"), player("Mia S."), False),
        (Listed("SMITH Mia"), player("Mia", "mia smith"), False),
        (Listed("Zoe Ann Hart"), player("Zoë Hart", "zoë hart"), False),
        (Listed("王伟"), player("王伟"), False),
        (Listed("Mia Smith"), player("Mia", "mia jones"), None),
        (Listed("Mia Smith"), player("Mia Jones"), None),
        (Listed("Mia Smith"), player("Mia J."), None),
    ],
)
def test_only_a_whole_name_decides_who_is_here(child, here, is_sure):
    assert already_here([child], [here], {}) == ({} if is_sure is None else {0: (here, is_sure)})


def test_two_words_among_first_names_are_no_whole_name():
    assert fingerprints([Listed("Mia"), Listed("Mary Jane"), Listed("Sam")]) == ["", "", ""]


def test_an_answer_settles_one_child_and_passes_the_question_on():
    listed, mia = [Listed("Mia Smith"), Listed("Mia Jones")], player("Mia")
    assert already_here(listed, [mia], {}) == {0: (mia, False)}
    assert already_here(listed, [mia], {(0, "Mia"): False}) == {1: (mia, False)}
    assert already_here(listed, [mia], {(0, "Mia"): True}) == {0: (mia, True)}
