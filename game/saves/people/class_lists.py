"""Finding the children's names in a class list, as schools keep them."""

import csv
import re
import unicodedata
from collections.abc import Sequence
from io import StringIO
from itertools import zip_longest
from pathlib import Path
from statistics import mode
from typing import TypeAlias

from game.language.messages import msg
from game.language.scripts.letters import is_east_asian
from game.players.enrolment import Listed
from game.players.profile import LONGEST_NAME, plain_letters
from game.saves.text_files import (
    SIZE_LIMIT,
    FileError,
    plainly_spaced,
    possible_texts,
    read_text_file,
)

MOST_NAMES = 500
MOST_COLUMNS = 200
MOST_READINGS = 4
LINES_ABOVE = 20  # how many titles and notes may stand over the headings

Row: TypeAlias = list[str]
Reading: TypeAlias = list[Listed]  # what a file holds, if it is in one particular encoding

_SEPARATORS = str.maketrans("،，、؛；", ",,,;;")  # noqa: RUF001 (Arabic's and Chinese's own)


def _heading(cell: str) -> str:
    return "".join(filter(str.isalpha, plain_letters(re.sub(r"\(.*?\)", "", cell))))


def _or(*headings: str) -> str:
    return "".join(f"|{_heading(each)}" for each in headings)


# Headings, as `_heading` folds them.
_WHOSE = "(?:pupils?|students?|childs?|childrens?|learners?|players?|legal|full)"
_FIRST = re.compile(
    rf"{_WHOSE}?(?:(?:first|given|christian|preferred|chosen|fore|f)names?|first|knownas)"
    "|vorname|rufname|prenom|nombres?|voornaam|roepnaam|fornamn|imie|імя|имя"
    + _or("Vornamen", "Vorname(n)", "Prénoms", "Prénom de l’élève", "Nombre de pila", "Ім’я учня")
    + _or("الاسم الأول", "名", "名字", "όνομα", "שם פרטי")
)
_LAST = re.compile(
    rf"(?:{_WHOSE}|preferred)?(?:(?:last|family|second|sur|l)names?|last)"
    "|nachname|familienname|nomdefamille|apellidos?|achternaam|efternamn|nazwisko|cognome"
    "|прізвище|фамилия"
    + _or("اسم العائلة", "اللقب", "姓", "姓氏", "επώνυμο", "שם משפחה")
    + _or("Primer apellido", "Apellido paterno", "Прізвище учня", "النسب", "الكنية")
)
_WHOLE = re.compile(
    rf"{_WHOSE}*(?:names?(?:of{_WHOSE})?)?|(?:lastfirst|firstlast|firstandlast|surnamefore)names?"
    "|lastnamefirstname|nom|nomprenom|nome|naam|namn|eleves?|alumn[oa]s?|schuler(?:in)?|учень|піб"
    + _or("الاسم", "الاسم الكامل", "اسم الطالب", "اسم الطالبة", "اسم التلميذ", "שם", "שם התלמיד")
    + _or("Nombre completo", "Nombre y apellidos", "Apellidos y nombre", "Nombre del alumno")
    + _or("Estudiante", "Nom et prénom", "Prénom et nom", "Nom complet", "Nom de l’élève")
    + _or("Name, Vorname", "Vor- und Nachname", "Schüler/in", "Kind", "Учні", "ПІБ учня")
    + _or("Прізвище та ім’я", "Прізвище, ім’я", "Прізвище, ім’я, по батькові", "الاسم واللقب")
    + _or("姓名", "学生", "学生姓名", "氏名", "名前", "이름", "성명", "ονοματεπώνυμο", "नाम", "ชื่อ")
)
_MARKER = re.compile(r"^(?:[#(]?\d{1,3} ?(?:[.):-] ?| )|[-–•·*☐] ?)(?=[^\W\d])")
_ASIDE = re.compile(r"\(.*?\)|<.*?>|\S+@\S+|\d+[-./]\d+[-./]\d+")
_NAME = re.compile(r"(?=.*[^\W\d_])[^\d@:/=<>_]+(?: \d{1,2})?")
_NO_NAME = re.compile(r"[mfwxyn]|male|female|boy|girl|yes|no|true|false|n\.?a\.?|null", re.I)
_NOT_A_CHILD = re.compile(
    r"\b(?:class|klasse|classe|clase|grade|year|group|table|room|list|register|roster|school|term"
    r"|page|total|teacher|notes?|printed|exported|source|boys|girls|mrs?|ms|miss"
    r"|klassenliste|schule|lehrer(?:in)?|seite|herr|frau|liste|école|enseignante?|mme|lista|curso"
    r"|grupo|colegio|escuela|profesora?|maestr[oa]|клас|класу|список|школа|вчитель(?:ка)?|разом"
    r"|الصف|الفصل|قائمة|مدرسة|المعلمة?|المجموع)\b|年级|班级|名单|小学|老师|合计",
    re.I,
)


def read_class_list(path: Path) -> list[Reading]:
    """The likeliest first. If there are several, only a person can tell which is right."""
    data = read_text_file(path, msg("Copy the names and paste them, or save it as CSV."))
    by_names: dict[frozenset[str], Reading] = {}
    refusals = []
    for text in possible_texts(data):
        try:
            reading = parse_class_list(text)
        except FileError as error:  # in the wrong code page, names may have no letters
            refusals.append(error)
        else:
            by_names.setdefault(frozenset(child.whole for child in reading), reading)
    if not by_names:
        raise refusals[0]
    return list(by_names.values())[:MOST_READINGS]


def telling_names(reading: Reading, among: Sequence[Reading], most: int) -> list[str]:
    """A few names by which to know a reading, with one to set it apart from each of the others."""
    names = [child.whole for child in sorted(reading, key=lambda child: child.is_doubtful)]
    others = [{child.whole for child in other} for other in among]
    unshared = [[name for name in names if name not in other] for other in others]
    in_turn = dict.fromkeys(name for turn in zip_longest(*unshared) for name in turn if name)
    return sorted(list(in_turn or names)[:most], key=names.index)


def parse_class_list(text: str) -> list[Listed]:
    """A line that may be a title or a note is kept, and marked. Raises FileError."""
    if len(text) > SIZE_LIMIT:
        raise FileError(msg("The text is larger than the limit of 1 MB."))
    rows = _rows(unicodedata.normalize("NFC", plainly_spaced(text).translate(_SEPARATORS)))
    listed = _under_headings(rows)
    if listed is None:
        listed = _without_headings(rows)
    if sum(not each.is_doubtful for each in listed) > MOST_NAMES:
        raise _too_long()
    if not listed:
        raise FileError(msg("No names were found. Put each child on a line of their own."))
    return _with_whole_names_split(listed)


def _too_long() -> FileError:
    return FileError(msg("A list can hold {most} names. Add a class at a time.", most=MOST_NAMES))


def _rows(text: str) -> list[Row]:
    lines = re.findall(r"(?im)^(?!\W?sep=)[^\w\n]*\w.*", text)
    if len(lines) > MOST_NAMES + 2 * LINES_ABOVE:
        raise _too_long()
    separator = _separator(lines)
    if any(line.count(separator) > max(MOST_COLUMNS, MOST_NAMES // len(lines)) for line in lines):
        raise FileError(msg("This has too many columns. Copy only those with the names."))
    try:  # a cell in quotes may run over several lines
        rows = list(csv.reader(StringIO("\n".join(lines)), delimiter=separator, strict=True))
    except csv.Error:
        rows = [line.split(separator) for line in lines]
    return [[_tidied(cell) for cell in row] for row in rows]


def _separator(lines: list[str]) -> str:
    """A line's only comma, with a space after it, belongs to the name: Smith, Mia."""
    bare = [re.sub('"[^"]*"', "", line) for line in lines]
    counts = {mark: sum(mark in line for line in bare) for mark in "\t;|"}
    has_columns = any(map(_heads_first_then_last, bare[:LINES_ABOVE]))
    counts[","] = sum(line.count(",") > (", " in line and not has_columns) for line in bare)
    most = max(counts.values())
    return next(mark for mark, count in counts.items() if 2 * count >= most)


def _heads_first_then_last(line: str) -> bool:
    """Under "First name, Last name", Mia, Smith is two columns."""
    first, _, last = line[: 4 * LONGEST_NAME].partition(",")
    return bool(_FIRST.fullmatch(_heading(first)) and _LAST.fullmatch(_heading(last)))


def _tidied(cell: str) -> str:
    return " ".join(cell[: 4 * LONGEST_NAME].split()).removeprefix("=").strip("\"“”*' ")


def _under_headings(rows: list[Row]) -> list[Listed] | None:
    found = []
    for top, row in enumerate(rows[:LINES_ABOVE]):
        # A pupil may be called Child or Last, so a row with a date or a number is no heading.
        headings = ["" if re.search(r"\d", cell) else _heading(cell) for cell in row]
        first, last, whole = (
            next((n for n, each in enumerate(headings) if each and kind.fullmatch(each)), None)
            for kind in (_FIRST, _LAST, _WHOLE)
        )
        if first is not None:
            found.append((top, first, whole if last is None else last))
        elif whole is not None:
            found.append((top, whole, last))
        elif last is not None:
            found.append((top, last, None))
    # A title such as "Pupils" may stand over the headings.
    top, first, last = max(found, key=lambda f: sum(map(bool, rows[f[0]])), default=(-1, 0, None))
    if top < 0 or 2 * sum(map(bool, rows[top])) < min(3, _usual_width(rows)):
        return None
    return _listed([row for row in rows[top + 1 :] if row != rows[top]], first, last)


def _without_headings(rows: list[Row]) -> list[Listed]:
    """The first column of names, and the next if it holds last names."""
    if len(rows) == 1 and sum(map(_is_name, rows[0])) == len(rows[0]) > 2:  # Mia, Sam, Zoë
        rows = [[cell] for cell in rows[0]]
    columns = list(zip_longest(*rows, fillvalue=""))
    names = [[_bare(cell) for cell in column if _is_name(cell)] for column in columns]
    most = max(map(len, names), default=0)
    # A column such as the class's name says the same again and again.
    full = [n for n, each in enumerate(names) if 2 * len(each) > most and _varies(each)]
    if not most:
        return []
    first = full[0] if full else list(map(len, names)).index(most)
    has_last = first + 1 in full and not _are_whole(names[first])
    return _listed(rows, first, first + 1 if has_last else None)


def _listed(rows: list[Row], first: int, last: int | None) -> list[Listed]:
    width = _usual_width(rows)
    is_numbered = 2 * sum(bool(_MARKER.match(row[0])) for row in rows) > len(rows)
    listed = []
    for row in rows:
        cell, other = ("" if n is None else "".join(row[n : n + 1]) for n in (first, last))
        given, family = _bare(cell), _bare(other) if _is_name(other) else ""
        if any(map(str.isalpha, given + family)):
            is_doubtful = (
                not _is_name(cell or other)
                or bool(_NOT_A_CHILD.match(given) if family else _NOT_A_CHILD.search(given))
                or (width > 2 and sum(map(bool, row)) == 1)
                or (is_numbered and not _MARKER.match(row[0]))
            )
            listed.append(Listed(given or family, family if given else "", is_doubtful))
    return listed


def _usual_width(rows: list[Row]) -> int:
    return mode([sum(map(bool, row)) for row in reversed(rows)] or [0])


def _bare(cell: str) -> str:
    return " ".join(_ASIDE.sub("", _MARKER.sub("", cell)).split()).strip(" ,;-–")


def _is_name(cell: str) -> bool:
    name = _bare(cell)
    is_short = len(name) <= LONGEST_NAME
    return is_short and bool(_NAME.fullmatch(name)) and not _NO_NAME.fullmatch(name)


def _varies(names: list[str]) -> bool:
    return len(set(names)) > min(1, len(names) - 1) and 4 * len(set(names)) > len(names)


def _are_whole(names: list[str]) -> bool:
    """Among first names, Mary Jane is one too."""
    return 2 * sum(" " in name for name in names) > len(names)


def _with_whole_names_split(listed: list[Listed]) -> list[Listed]:
    are_whole = _are_whole([each.first for each in listed if not each.is_doubtful])
    return [each if each.last or each.is_doubtful else _split(each, are_whole) for each in listed]


def _split(child: Listed, is_whole: bool) -> Listed:
    last, comma, first = child.first.partition(",")
    if comma:
        return Listed(first.strip(), last.strip())
    words = child.first.split()
    capitals = [word for word in words if word.isupper() and len(word.strip(".")) > 1]
    if not is_whole or words[-1].isdigit():
        return child
    if len(words) == 2 and is_east_asian("".join(words)):  # the family's name comes first
        return Listed(words[1], words[0])
    if 0 < len(capitals) < len(words):  # DUPONT Marie
        return Listed(" ".join(w for w in words if w not in capitals), " ".join(capitals))
    return Listed(words[0], " ".join(words[1:]))
