"""One player, as the screens see them."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, TypeAlias

from game.engine.setup import Seat, SumHelp
from game.language.scripts.direction import unmarked
from game.players.looks import COLOURS, HATS, Look
from game.players.topics import Topic
from game.rules.cards import Cards, cards_from_text, cards_to_text
from game.rules.sums import SumKind
from game.rules.tables import TABLES, Table

LONGEST_NAME = 60
SETTING = "setting:"  # starts the key of a fact that is one of the player's own settings
_AS_HIRAGANA = {code: code - 0x60 for code in range(0x30A1, 0x30F7)}  # from katakana
_LATIN_NAME = re.compile(
    r"LATIN SMALL (?:LETTER|LIGATURE) (?:DOTLESS |OPEN )?(\w|AE|OE)(?: WITH|$)"
)
_SPELLED_OUT = {"ð": "d", "þ": "th", "ŋ": "n", "ə": "e"}
# Unicode has these after the whole alphabet. Each belongs just after another letter.
_IN_UKRAINIAN_ORDER = {ord(late): f"{before}\U0010ffff" for before, late in ("гґ", "еє", "иі")}

Fact: TypeAlias = str | int | bool | None


@dataclass(frozen=True)
class Profile:
    id: str
    name: str
    look: Look = field(default_factory=Look)
    group: str = ""
    sums: SumKind | None = None  # None to use those of whichever table they sit at
    sum_help: SumHelp = SumHelp.WORK_IT_OUT
    table_key: str = ""  # the ready-made table that was chosen as their level
    listed_as: str = ""  # a fingerprint of their whole name on a class list
    settings: Mapping[str, Fact] = field(default_factory=dict, hash=False)
    cards: Cards = ()  # their sums in Practice, Dice Rush and the Duel, in place of their level's

    @property
    def seat(self) -> Seat:
        return Seat(self.name, sum_help=self.sum_help, player_id=self.id)

    @property
    def table(self) -> Table:
        """The ready-made table that suits them."""
        by_sums = (table for table in TABLES.values() if table.sums is self.sums)
        return next(by_sums, TABLES.get(self.table_key, TABLES["classic"]))

    @property
    def topic(self) -> Topic:
        return self.cards or self.sums or self.table.sums

    @property
    def has_level(self) -> bool:
        return bool(self.table_key or self.sums)

    def facts(self) -> dict[str, Fact]:
        return {
            "name": self.name,
            **self.look._asdict(),
            "group": self.group,
            "sums": self.sums,
            "sum_help": self.sum_help,
            "table": self.table_key,
            "cards": cards_to_text(self.cards),
            "listed_as": self.listed_as,
            **{SETTING + key: value for key, value in self.settings.items()},
        }

    @classmethod
    def from_facts(cls, id: str, facts: Mapping[str, Any]) -> "Profile":
        """A colour or hat from a later version shows as the usual one."""
        usual, colour, hat = Look(), facts.get("colour", ""), facts.get("hat", "")
        return cls(
            id,
            facts.get("name", ""),
            Look(colour if colour in COLOURS else usual.colour, hat if hat in HATS else usual.hat),
            facts.get("group", ""),
            SumKind(facts["sums"]) if facts.get("sums") else None,
            SumHelp(facts.get("sum_help", cls.sum_help)),
            facts.get("table", ""),
            facts.get("listed_as", ""),
            {k.removeprefix(SETTING): v for k, v in facts.items() if k.startswith(SETTING)},
            cards_from_text(facts.get("cards", "")),
        )


@lru_cache(maxsize=1024)
def name_key(name: str) -> str:
    """The same for names that differ only in capitals, spacing or Unicode form."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return " ".join(folded.split())


@lru_cache(maxsize=1024)
def plain_letters(name: str) -> str:
    """With E for É, L for Ł, さ for サ, and a Thai consonant before the vowel that leads it."""
    letters = unicodedata.normalize("NFD", unmarked(name_key(name)))
    if letters.isascii():
        return letters
    letters = re.sub("([\u0e40-\u0e44])(.)", r"\2\1", letters).translate(_AS_HIRAGANA)
    return "".join(_unstroked(letter) for letter in letters if not unicodedata.combining(letter))


def _unstroked(letter: str) -> str:
    """Unicode cannot take a stroke or a hook off a letter, but its name tells what is under it."""
    under = _LATIN_NAME.match(unicodedata.name(letter, ""))
    return _SPELLED_OUT.get(letter, under[1].lower() if under else letter)


@lru_cache(maxsize=1024)
def sort_key(name: str) -> str:
    return plain_letters(name).translate(_IN_UKRAINIAN_ORDER)


def initial(name: str) -> str:
    """The letter that it is sorted under. For Hangul that is the first consonant, by itself."""
    letter = plain_letters(name)[:1]
    if "\u1100" <= letter <= "\u1112":
        return unicodedata.lookup(unicodedata.name(letter).replace("CHOSEONG", "LETTER"))
    return letter
