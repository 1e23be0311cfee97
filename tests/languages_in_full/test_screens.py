"""Every screen in every language. Each tour is walked once, and each stop laid out in them all."""

import ast
import re
from functools import cache
from pathlib import Path
from string import ascii_letters

import pygame
import pytest

from game.language.languages import LANGUAGES, SOURCE, Language
from game.language.messages import msg
from game.platform.interface import TITLE
from game.scene.base import Scene
from game.ui.geometry import Box
from tests.every_screen.text_checks import at_browser_sizes, misfits
from tests.languages_in_full.chosen import CHOSEN
from tools import drive
from tools.drive.screens.tours import TOURS

UNTRANSLATED = " ".join([TITLE, *(language.own_name for language in LANGUAGES.values())])
# A path, a file's name, a name that is cut short, the initials on a tab, and an export's name.
NO_WORDS = re.compile(
    r"\S*[/\\].*\.[a-z]+|\S*[/\\]\S*|\S+\.[a-z]{3,}|\w+…|\b(?!OK)[A-Z]{2}\b"
    r"|Roll and Claim(?: players)?"
)
_AS_CYRILLIC = str.maketrans(ascii_letters, "".join(map(chr, range(0x410, 0x410 + 52))))


class Pseudo(Language):
    """Has no Latin letter, so any that is left did not come from a message."""

    def gettext(self, message):
        return re.sub(r"(^|\})[^{]+", lambda words: words[0].translate(_AS_CYRILLIC), message)

    def ngettext(self, singular, plural, count):
        return self.gettext(plural)


PSEUDO = Pseudo("pseudo", "")


def page_in(robot, language):
    robot.app.services.given_language = language
    robot.frame(pygame.Event(pygame.WINDOWEXPOSED), elapsed=0)
    assert robot.app.page.catalogue == (language or SOURCE)
    return robot.app.page


def fitting_faults(robot, languages):
    english = page_in(robot, SOURCE).labels
    for language in languages:
        page = page_in(robot, language)
        originals = english if len(english) == len(page.labels) else page.labels
        sources = {
            id(label): source.text for label, source in zip(page.labels, originals, strict=True)
        }
        for label, fault in misfits(page):
            yield f"{language.code}: {label.text!r} {fault} (in English: {sources[id(label)]!r})"


@cache
def names_in_the_tours():
    """What the tours type in, such as "Mia". Their ids and moves have no capital."""
    trees = (ast.parse(path.read_bytes()) for path in Path(drive.__file__).parent.rglob("*.py"))
    nodes = [node for tree in trees for node in ast.walk(tree)]
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    values = (n.value for n in nodes if isinstance(n, ast.Constant) and n not in docstrings)
    return " ".join(text for text in values if isinstance(text, str) and text != text.lower())


def unmarked_words(robot):
    page = page_in(robot, PSEUDO)
    heard = [*page.lines, *(target.description for target in page.targets if target.focusable)]
    lines = {*(label.text for label in page.labels), *map(page.words, heard)}
    words = re.findall(r"\w+", " ".join(NO_WORDS.sub("", line) for line in lines))
    latin = {word for word in words if re.fullmatch("[A-Za-z]{2,}", word)}
    return sorted(latin - set(re.findall(r"\w+", f"{UNTRANSLATED} {names_in_the_tours()}")))


@pytest.mark.parametrize("tour", TOURS)
def test_every_word_is_translated_and_fits(robot, tour):
    faults = {}
    for stop in tour(robot):
        unmarked = [f"{word!r} is in no message" for word in unmarked_words(robot)]
        for fault in (*unmarked, *fitting_faults(robot, CHOSEN)):
            faults.setdefault(fault, stop)
        for page in at_browser_sizes(robot):
            for fault in fitting_faults(robot, CHOSEN):
                faults.setdefault(fault, f"{stop}, {page.size}")
        page_in(robot, None)
    assert not faults, "\n".join(f"{stop}: {fault}" for fault, stop in faults.items())


class Wordy(Language):
    def gettext(self, message):
        return message * 3


class Careless(Scene):
    """Fits in short words alone, with one word that is no message and one translated too soon."""

    def draw(self, page):
        page.text(msg("Settings"), Box(100, 100, 60, 20), 24)
        page.text(msg("Undo"), Box(100, 200, 300, 30), 24, align="left")
        page.text("12", Box(190, 200, 40, 30), 24)
        page.text("Hooray", Box(100, 300, 300, 30), 24)
        page.text(str(msg("Done")), Box(100, 400, 300, 30), 24)


def test_each_kind_of_fault_would_be_found(robot):
    robot.app.stack.push(Careless(robot.app.services))
    robot.settle()
    assert unmarked_words(robot) == ["Done", "Hooray"]
    assert list(fitting_faults(robot, [SOURCE])) == []
    cut, overlap = fitting_faults(robot, [Wordy("wordy", "")])
    assert cut.endswith("does not fit (in English: 'Settings')")
    assert overlap.endswith("runs into '12' (in English: 'Undo')")
