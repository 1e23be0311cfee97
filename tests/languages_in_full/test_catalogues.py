"""Each catalogue has every message of the code, and nothing that would break one."""

from functools import cache
from itertools import combinations

import pytest
from babel.messages.catalog import Catalog

from game.language.languages import TRANSLATED
from tests.languages_in_full.chosen import CHOSEN
from tools.assets import languages
from tools.assets.catalogue_faults import faults_in

read, template = cache(languages.read), cache(languages.template)


@pytest.mark.parametrize("code", [language.code for language in CHOSEN])
def test_it_is_complete_and_compiled(code):
    faults = list(faults_in(read(code), template(), (languages.FOLDER / f"{code}.mo").read_bytes()))
    assert not faults, "\n".join(["Run python -m tools.assets.languages, and mend:", *faults])


def test_none_is_a_copy_of_another():
    words = {each.code: {str(entry.string) for entry in read(each.code)} for each in TRANSLATED}
    words["en"] = {str(message.id) for message in template()}
    copies = [
        (one, other)
        for one, other in combinations(words, 2)
        if len(words[one] & words[other]) > len(words[one]) / 4
    ]
    assert copies == []


WINS, TILES = "*{name}* wins", ("{count} tile", "{count} tiles")
SOUND = {WINS: "*{name}* виграє", TILES: ("{count} фішка", "{count} фішки", "{count} фішок")}


def catalogue_of(entries, code="uk"):
    catalogue = Catalog(code, fuzzy=False)
    for english, words in entries.items():
        catalogue.add(english, words)
    return catalogue


def faults_of(entries, compiled_from=None, code="uk"):
    compiled = languages.compiled(catalogue_of(compiled_from or entries, code))
    return list(faults_in(catalogue_of(entries, code), catalogue_of(SOUND), compiled))


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({WINS: ""}, "is not translated"),
        ({TILES: ("{count} фішка", "{count} фішки")}, "is not translated"),
        ({"Old": "Старе"}, "is no longer in the game"),
        ({WINS: "*{nom}* виграє"}, "has no {nom}"),
        ({WINS: "*{name:d}* виграє"}, "has no {name:d}"),
        ({WINS: "*Мія* виграє"}, "has lost {name}"),
        ({WINS: "*{name* виграє"}, "unmatched brace"),
        ({WINS: "*{name} виграє"}, "*bold*"),
        ({WINS: "Виграє *{name}*"}, "must start with its *bold*"),
        ({TILES: ("одна фішка", "{count} фішки", "{count} фішок")}, "has lost {count}"),  # 21
    ],
)
def test_a_faulty_entry_is_found(change, fault):
    [found] = faults_of(SOUND | change)
    assert fault in found


def test_a_stale_file_is_found():
    assert faults_of(SOUND) == []
    assert faults_of({TILES: SOUND[TILES]}) == [f"{WINS!r} is missing"]
    for change in ({WINS: "*{name}* перемагає"}, {TILES: ("{count} фішка",) * 3}):
        [found] = faults_of(SOUND | change, compiled_from=SOUND)
        assert "different in the .mo file" in found


def test_a_form_for_one_number_may_say_it_in_words():
    german = {WINS: "*{name}* gewinnt", TILES: ("Ein Stein", "{count} Steine")}
    assert faults_of(german, code="de") == []
