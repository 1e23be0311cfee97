"""Sentences are whole values that a catalogue can translate."""

import ast
import re
from pathlib import Path
from string import Formatter

import pytest

import game
from game.language.messages import alternatives, listed, msg, plural, sentences

SOURCES = sorted(Path(game.__file__).parent.rglob("*.py"))
PROSE = re.compile(r"([A-Z]| )[a-z’]+,? [a-z]{2,}[ .,!?]")
# The command line, what is said when there is no window, and headings that are only read.
UNTRANSLATED = ("cli/", "platform/", "saves/people/headings.py")
# The place of the text among each one's arguments.
TEXT_ARGUMENTS = {
    **dict.fromkeys(("text", "heading", "raised_text", "outlined_text", "pill"), 0),
    **dict.fromkeys(("say", "say_first", "say_once", "FileError"), 0),
    **dict.fromkeys(("Target", "Answer", "Dialog", "draw_heading"), 1),
    **dict.fromkeys(("button", "option", "switch", "card", "draw_sheet"), 3),
}
TEXT_KEYWORDS = ("caption", "about", "state")


class Shouting:
    """A language with a plural for 2 to 4 alone."""

    def gettext(self, message):
        return re.sub(r"(^|\})[^{]+", lambda words: words[0].upper(), message)

    def ngettext(self, singular, several, count):
        return self.gettext(several if count in (2, 3, 4) else singular)


def tiles(count):
    return plural("{name} has {count} tile", "{name} has {count} tiles", count, name=msg("Fox"))


def test_a_catalogue_chooses_the_words_and_the_plural_at_every_depth():
    assert [str(tiles(n)) for n in (1, 5)] == ["Fox has 1 tile", "Fox has 5 tiles"]
    assert [tiles(n).in_words(Shouting()) for n in (2, 5)] == ["FOX HAS 2 TILES", "FOX HAS 5 TILE"]


def test_what_a_player_typed_is_neither_translated_nor_formatted():
    told = msg("{name} wins!", name="{0} and %s")
    assert told.in_words(Shouting()) == "{0} and %s WINS!"


def test_lists_and_sentences_are_joined_by_messages():
    assert [str(listed("abc"[:n])) for n in (1, 2, 3)] == ["a", "a and b", "a, b and c"]
    assert alternatives("345").in_words(Shouting()) == "3, 4 OR 5"
    assert (str(sentences("One.", "", "Two.")), sentences("", "")) == ("One. Two.", "")


def nodes_of(source):
    return list(ast.walk(ast.parse(source)))


@pytest.fixture(scope="module")
def modules():
    return {path: nodes_of(path.read_bytes()) for path in SOURCES}


def message_texts(nodes):
    for node in nodes:
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("msg", "plural"):
            yield node.args[: 1 if node.func.id == "msg" else 2]


def test_gettext_can_extract_every_message_and_every_value_has_a_name(modules):
    faults = []
    for path, nodes in modules.items():
        for text in (text for texts in message_texts(nodes) for text in texts):
            is_literal = isinstance(text, ast.Constant)
            fields = (
                [field for _, field, _, _ in Formatter().parse(text.value)] if is_literal else []
            )
            if not is_literal or not all(f is None or f.isidentifier() for f in fields):
                faults.append(f"{path.name}:{text.lineno}")
    assert faults == []


def prose_outside_messages(nodes):
    """Strings of two words or more, of which the first has a capital or follows a value."""
    marked = {id(text) for texts in message_texts(nodes) for text in texts}
    for node in nodes:
        is_for_engineers = isinstance(node, ast.Assert) or (
            isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        )
        if is_for_engineers:
            marked.update(map(id, ast.walk(node)))
    for node in nodes:
        is_string = isinstance(node, ast.Constant) and isinstance(node.value, str)
        if is_string and id(node) not in marked and PROSE.match(f"{node.value} "):
            yield node.value


def words_handed_to_the_screen(nodes):
    """Even a single one, such as a button's label."""
    for node in nodes:
        if isinstance(node, ast.Call):
            place = TEXT_ARGUMENTS.get(getattr(node.func, "id", getattr(node.func, "attr", "")))
            named = [each.value for each in node.keywords if each.arg in TEXT_KEYWORDS]
            for given in named + ([] if place is None else node.args[place : place + 1]):
                for part in given.values if isinstance(given, ast.JoinedStr) else [given]:
                    if isinstance(part, ast.Constant) and re.search(
                        "[A-Za-z]{2}", part.value or ""
                    ):
                        yield part.value


def test_no_word_for_a_player_is_a_plain_string(modules):
    root = Path(game.__file__).parent
    found = {
        f"{path.relative_to(root)}: {words}"
        for path, nodes in modules.items()
        if not path.relative_to(root).as_posix().startswith(UNTRANSLATED)
        for words in (*prose_outside_messages(nodes), *words_handed_to_the_screen(nodes))
    }
    assert found == set()


def test_a_plain_word_would_be_found():
    source = 'page.text("Roll", box); button(page, box, "id", f"{n} left", go, caption="soon")'
    assert sorted(words_handed_to_the_screen(nodes_of(source))) == [" left", "Roll", "soon"]


def test_a_plain_sentence_would_be_found():
    nodes = nodes_of('page.text(f"{name} has won."); page.text("Roll the dice"); msg("Try it")')
    assert sorted(prose_outside_messages(nodes)) == [" has won.", "Roll the dice"]


def test_a_name_that_ends_in_a_full_stop_gets_no_second_one():
    told = msg("A fair move by {name}. Well done!")
    assert str(told.filled(name="Mia J.")) == "A fair move by Mia J. Well done!"
    assert str(told.filled(name="Mia")) == "A fair move by Mia. Well done!"
