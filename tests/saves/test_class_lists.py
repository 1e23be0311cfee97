import pytest

from game.players.enrolment import Listed, already_here, new_names
from game.players.profile import Profile
from game.saves.people.class_lists import parse_class_list, read_class_list, telling_names
from game.saves.text_files import FileError

CLASS = [("Mia", "Smith"), ("José", "García"), ("Zoë", "O'Neil")]


def children(listed):
    return [(each.first, each.last) for each in listed if not each.is_doubtful]


def readings(folder, text, encoding):
    path = folder / "class.csv"
    path.write_bytes(text.encode(encoding))
    return list(map(children, read_class_list(path)))


def lines(pattern, above="", below=""):
    rows = [pattern.format(f=f, l=last, n=n) for n, (f, last) in enumerate(CLASS, start=1)]
    return "\n".join([above, *rows, below])


@pytest.mark.parametrize(
    "text",
    [
        lines("{f} {l}"),
        lines("{f} {l}\r\n\r"),
        lines("{f}\t{l}"),
        lines("{f},{l}"),
        lines("{l}, {f}"),
        lines("{f}, {l}", "First name, Last name"),
        lines("{l}, {f}", "Last name, First name"),
        lines('"{l}, {f}",2018-03-0{n}', "Pupil,Born"),
        lines("{l}, {f}\t0{n}/03/2018"),
        lines("{n}. {f} {l}", "Sunflowers"),
        lines("{n})\u00a0{l}, {f}"),
        lines("{n}\t{f}\t{l}\tF"),
        lines("• {f} {l} (0{n}.03.2018)"),
        lines("{f} {l} <c{n}@school.example>"),
        lines("{f} {l}", "Name"),
        lines("{f} {l}", "Class 3", "Total: 3"),
        lines("{f} {l}\tMrs Parent{n}\tc{n}@school.example"),
        lines("Oak\t{f}\t{l}"),
        lines("{l};{f};0{n}.03.2018", "sep=;\nKlasse 3b;;\n;;\nName;Vorname;Geburtsdatum"),
        lines("10{n},Pat Lee,{l},{f}", "Pupils\nID,Parent name,Legal Surname,Legal Forename"),
        lines('{f},"two\nlines, here",{l}', "first_name,notes,last_name", "Printed on Monday"),
        lines("| {f} | {l} |", "| First name | Last name |\n|---|---|"),
        "Mia Smith, José García, Zoë O'Neil",
        lines("{f} {l}").replace("é", "e\u0301"),
    ],
)
def test_a_class_is_read_however_it_is_kept(text):
    assert children(parse_class_list(text)) == CLASS


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_unicode_has_one_reading(tmp_path, encoding):
    assert readings(tmp_path, lines("{l};{f}", "Surname;First name"), encoding) == [CLASS]


def test_plain_names_have_one_reading_whatever_else_the_file_holds(tmp_path):
    names = [("Mia", "Smith"), ("Sam", "Lee")]
    assert readings(tmp_path, "Mia Smith\nSam Lee", "ascii") == [names]
    table = "Name;Town\nMia Smith;Köln\nSam Lee;Liège"
    assert readings(tmp_path, table, "cp1252") == [names]


@pytest.mark.parametrize(
    ("encoding", "text", "names"),
    [
        ("cp1252", lines("{l};{f}", "Surname;First name"), CLASS),
        ("cp1252", "José\nMia", [("José", ""), ("Mia", "")]),
        ("cp1252", "Mia\nChloé", [("Mia", ""), ("Chloé", "")]),
        ("cp1250", "Imię;Nazwisko\r\nStaś;Żak", [("Staś", "Żak")]),
        ("mac-roman", "Prénom;Nom\rAnaïs;Lefèvre", [("Anaïs", "Lefèvre")]),
        (
            "cp1251",
            "Прізвище;Ім’я\r\nЇжак;Ія\r\nҐудзь;Єва",  # noqa: RUF001
            [("Ія", "Їжак"), ("Єва", "Ґудзь")],
        ),
        ("cp1256", "الاسم الأول,اللقب\r\nليلى,حسن", [("ليلى", "حسن")]),
        ("gbk", "序号,姓名\r\n1,王伟\r\n2,张喆", [("王伟", ""), ("张喆", "")]),
        ("gb18030", "姓,名\r\n刘,䶮\r\n李,𠮷", [("䶮", "刘"), ("𠮷", "李")]),
    ],
    ids=range(9),
)
def test_a_code_pages_right_reading_is_among_at_most_four(tmp_path, encoding, text, names):
    for each in ("utf-8", "utf-16", "utf-16-le"):
        assert readings(tmp_path, text, each) == [names]
    offered = readings(tmp_path, text, encoding)
    assert names in offered
    assert len(offered) <= 4


def test_accented_letters_side_by_side_are_still_western(tmp_path):
    names = ["Sæþór", "Conceição", "Jääskeläinen", "Íñigo", "Éloïse"]
    offered = readings(tmp_path, "\n".join(f"•\xa0{name}" for name in names), "cp1252")
    assert offered[0] == [(name, "") for name in names]


def test_readings_are_told_apart_by_a_name_far_down_the_list():
    alike = "Mia\nJosé\nZoë\nChloé\nRené\n"
    texts = (alike + "Iñigo", alike + "Ińigo", "Mia\nJosÈ\nZoÎ\nChloÈ\nRenÈ\nIÒigo")
    among = list(map(parse_class_list, texts))
    assert [telling_names(each, among, 3) for each in among] == [
        ["José", "Zoë", "Iñigo"],
        ["José", "Zoë", "Ińigo"],
        ["JosÈ", "ZoÎ", "ChloÈ"],
    ]


@pytest.mark.parametrize(("text", "cause"), [("\0\1\2\3" * 30, "not a text"), ("", "No names")])
def test_a_file_with_no_reading_is_refused(tmp_path, text, cause):
    with pytest.raises(FileError, match=cause):
        readings(tmp_path, text, "ascii")


def test_two_words_among_first_names_are_one_name_and_capitals_mark_a_last_name():
    assert children(parse_class_list("Mia\nMary Jane\nSam 2\nLi\nBo")) == [
        (name, "") for name in ("Mia", "Mary Jane", "Sam 2", "Li", "Bo")
    ]
    assert children(parse_class_list("LE GALL Marie Ange")) == [("Marie Ange", "LE GALL")]


def test_a_line_in_doubt_is_kept_for_a_person_to_judge():
    listed = parse_class_list("Year 2 register\nMia\nSam")
    assert listed[0] == Listed("Year 2 register", is_doubtful=True)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "No names"),
        ("1,2,3\n4,5,6", "No names"),
        ("First name,Last name,Email\n", "No names"),
        ("Mia\n" * 501, "500 names"),
        ("Mia\n" * 200_000, "500 names"),
        ("a," * 100_000, "too many columns"),
        ("a" * 2_000_000, "1 MB"),
    ],
    ids=range(7),
)
def test_what_is_no_class_list_is_refused_with_its_cause(text, cause):
    with pytest.raises(FileError, match=cause):
        parse_class_list(text)


NAMESAKES = parse_class_list("Mia Smith\nMia Jones\nMia Stone\nSam Lee\nSam Lee\nZoë Hart")


def test_children_with_one_name_are_told_apart():
    names = new_names(dict(enumerate(NAMESAKES)), ["zoë"], are_whole=False)
    assert list(names.values()) == [
        *("Mia Smith", "Mia J.", "Mia Stone", "Sam Lee", "Sam Lee 2", "Zoë H.")
    ]


@pytest.mark.parametrize("are_whole", [False, True])
def test_the_same_list_again_finds_everybody_here_but_not_in_another_group(are_whole):
    names = new_names(dict(enumerate(NAMESAKES)), [], are_whole)
    profiles = {place: Profile(str(place), name, group="Oak") for place, name in names.items()}
    for group in ("oak", ""):
        here = already_here(NAMESAKES, profiles.values(), group)
        assert {place: known.profile for place, known in here.items()} == profiles
    assert already_here(NAMESAKES, profiles.values(), "Elm") == {}
