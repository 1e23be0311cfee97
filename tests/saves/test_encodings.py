"""Bytes become the text that was saved."""

import sys

import pytest

from game.games import GAMES
from game.saves.records import parse_record, record_bytes
from game.saves.text_files import FileError, decode
from tests.saves.games import new_match

NAMES = [
    *("José", "Zoë", "Łukasz", "Nguyễn", "Çağla", "Олена", "Νίκος", "ليلى", "שרה", "आरव", "น้ำ"),
    *("王伟", "さくら", "민준", "அருண்", "ሰላም", "🎲"),
    *("Ã©", "+AGE-", "~{<:~}", "<meta charset=windows-1252>é"),  # as other encodings look
]


@pytest.mark.parametrize("name", NAMES)
def test_a_name_comes_back_from_the_games_own_record(name):
    assert parse_record(record_bytes(new_match(one=name), GAMES), GAMES).setup.name(1) == name


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", NAMES)
def test_a_name_comes_back_from_an_editors_unicode(name, encoding):
    text = f"{name}\r\n8,3,12,5,9\r\n"
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("name", ["José", "Søren", "Sæþór", "O’Brien", "€"])
def test_one_accent_far_into_a_western_file(name):
    text = "8,3,12,5,9\r\n" * 30_000 + f"{name}\r\n"
    assert decode(text.encode("cp1252")) == text


def test_a_browser_that_could_not_fetch_the_detector_says_so(monkeypatch):
    monkeypatch.setitem(sys.modules, "chardet", None)
    with pytest.raises(FileError, match="could not be downloaded"):
        decode(b"8,3,12,5,9")
