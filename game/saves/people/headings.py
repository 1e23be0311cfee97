"""The plain headings of a class list. One that is missing here costs the teacher a tap."""

import re
from enum import Enum

from game.players.profile import plain_letters


class Heading(Enum):
    """Each with its words, which are compared without spaces, capitals or accents."""

    FIRST = (
        "first, first name, first names, given name, given names, forename, forenames, "
        "christian name, Vorname, Vornamen, prénom, prénoms, nombre, nombres, nombre de pila, "
        "voornaam, förnamn, imię, ім’я, имя, الاسم الأول, 名, 名字, όνομα, שם פרטי"
    )
    LAST = (
        "last, last name, family name, surname, second name, Nachname, Familienname, "
        "nom de famille, apellido, apellidos, primer apellido, achternaam, efternamn, nazwisko, "
        "cognome, прізвище, фамилия, اسم العائلة, اللقب, النسب, 姓, 姓氏, επώνυμο, שם משפחה"
    )
    NAME = "name, names, nom, nome, naam, namn, الاسم, اسم, שם"  # either part, or both
    WHOLE = (
        "pupil, pupils, student, students, child, children, learner, player, players, full name, "
        "surname forename, last name first name, first name last name, first and last name, "
        "élève, élèves, nom prénom, nom et prénom, prénom et nom, nom complet, alumno, alumnos, "
        "estudiante, nombre completo, nombre y apellidos, apellidos y nombre, Schüler, Schüler/in, "
        "Name Vorname, Vor- und Nachname, Kind, учень, учні, ПІБ, прізвище та ім’я, прізвище ім’я, "
        "прізвище ім’я по батькові, الاسم الكامل, الاسم واللقب, 姓名, 学生, 氏名, 名前, "
        "이름, 성명, ονοματεπώνυμο, नाम, ชื่อ"
    )
    PREFERRED = (
        "preferred name, preferred forename, preferred first name, chosen name, known as, "
        "nickname, Rufname, roepnaam, nom d’usage"
    )
    GROUP = (
        "class, class name, group, reg, reg group, Klasse, classe, clase, grupo, клас, الصف, 班级"
    )
    ROLE = "role, status, type, user type, enrolment status, Rolle, statut, rol, estado, роль"
    OTHER = "username, login, password, email, email address, id, gender, dob, date of birth"


_WHOSE = re.compile(
    r"(?:of)?(?:pupil|student|child|learner)s?|legal|(?:del)?(?:eleve|alumn[oa])|учня|学生"
    r"|الطالبة?|التلميذة?"
)
# A reason to ask, and never to leave a child out: any of these may be somebody's name.
NOT_A_CHILD = re.compile(
    r"\b(?:class|grade|year|group|table|room|list|register|roster|school|term|total|average|points"
    r"|test|notes?|printed|exported|boys|girls|teacher|staff|guardian|parent|leaver|mrs?|ms|miss"
    r"|klasse|klassenliste|lehrer(?:in)?|herr|frau|classe|liste|enseignante?|mme|clase|lista|grupo"
    r"|profesora?|клас|класу|список|вчитель(?:ка)?|الصف|قائمة|المعلمة?)\b|年级|班|名单|老师",
    re.I,
)


def _letters(words: str) -> str:
    return "".join(filter(str.isalnum, plain_letters(re.sub(r"[(\[].*?[)\]]", "", words))))


_HEADINGS = {_letters(words): kind for kind in Heading for words in kind.value.split(",")}


def heading_of(cell: str) -> Heading | None:
    letters = _letters(cell)
    return _HEADINGS.get(letters) or _HEADINGS.get(_WHOSE.sub("", letters))
