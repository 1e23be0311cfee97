"""A sentence as a value: its whole English text, and the named values that go into it.

Nothing is put into words until it is shown, so a message may be made at import and still follow
the player's language. gettext's tools find the texts with `-k msg -k plural:1,2`.
"""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from typing import Protocol, TypeAlias


class Catalogue(Hashable, Protocol):
    """As the standard library's `gettext.GNUTranslations`, and a way to write sums."""

    def gettext(self, message: str, /) -> str: ...

    def ngettext(self, singular: str, plural: str, count: int, /) -> str: ...

    def with_school_signs(self, words: str, /) -> str: ...


class _English:
    def gettext(self, message: str, /) -> str:
        return message

    def ngettext(self, singular: str, plural: str, count: int, /) -> str:
        return singular if count == 1 else plural

    def with_school_signs(self, words: str, /) -> str:
        return words


ENGLISH: Catalogue = _English()


@dataclass(frozen=True)
class Message:
    """`str` gives its English. Values must be hashable, and may be messages themselves."""

    text: str
    values: tuple[tuple[str, object], ...] = ()
    plural_text: str = ""
    count: int = 1

    def filled(self, **values: object) -> "Message":
        """With more values, for a message that stands in a table."""
        return replace(self, values=(*self.values, *values.items()))

    def in_words(self, catalogue: Catalogue) -> str:
        if self.plural_text:
            text = catalogue.ngettext(self.text, self.plural_text, self.count)
        else:
            text = catalogue.gettext(self.text)
        values = {
            name: value.in_words(catalogue) if isinstance(value, Message) else value
            for name, value in self.values
        }
        for name, value in values.items():
            if isinstance(value, str) and value.endswith("."):  # "Mia J." needs no second stop
                text = text.replace(f"{{{name}}}.", f"{{{name}}}")
        return text.format_map(values)

    def __str__(self) -> str:
        return self.in_words(ENGLISH)


# A plain string is shown as it is in every language: a name, a number, a sum, or nothing.
Text: TypeAlias = Message | str


def msg(text: str, /, **values: object) -> Message:
    return Message(text, tuple(values.items()))


def plural(one: str, several: str, count: int, /, **values: object) -> Message:
    """A message whose wording depends on `{count}`."""
    return Message(one, (("count", count), *values.items()), several, count)


def sentences(*whole: Text) -> Text:
    """Whole sentences, one after another. Empty ones are left out."""
    first, *rest = [sentence for sentence in whole if sentence] or [""]
    # Translators: two whole sentences. Leave out the space if your language does.
    return msg("{sentence} {next}", sentence=first, next=sentences(*rest)) if rest else first


def series(*parts: Text) -> Text:
    """Row 2, lit, worth 8. Empty ones are left out."""
    first, *rest = [part for part in parts if part] or [""]
    return msg("{first}, {others}", first=first, others=series(*rest)) if rest else first


def listed(things: Sequence[Text]) -> Text:
    """Mia, Dad and Zoë."""
    first, *rest = things
    if len(rest) > 1:
        return msg("{first}, {others}", first=first, others=listed(rest))
    return msg("{first} and {last}", first=first, last=rest[0]) if rest else first


def alternatives(things: Sequence[Text]) -> Text:
    """3, 4 or 5."""
    first, *rest = things
    if len(rest) > 1:
        return msg("{first}, {others}", first=first, others=alternatives(rest))
    return msg("{first} or {last}", first=first, last=rest[0]) if rest else first
