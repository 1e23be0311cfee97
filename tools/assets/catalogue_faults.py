"""What can be wrong with a catalogue: each fault in a line that a translator can act on."""

from collections import Counter
from collections.abc import Iterator
from gettext import GNUTranslations, c2py
from io import BytesIO
from string import Formatter

from babel.messages.catalog import Catalog, Message

COUNTS = range(1, 200)  # enough to meet every plural form


def faults_in(catalogue: Catalog, template: Catalog, compiled: bytes) -> Iterator[str]:
    """`template` has the code's messages, and `compiled` is the .mo file."""
    entries = {_forms(entry.id): entry for entry in catalogue if entry.id}
    wanted = {_forms(message.id) for message in template if message.id}
    yield from (f"{english[0]!r} is missing" for english in sorted(wanted - entries.keys()))
    form_for, shipped = c2py(catalogue.plural_expr), GNUTranslations(BytesIO(compiled))
    numbers_served = Counter(map(form_for, COUNTS))
    for english, entry in entries.items():
        if english not in wanted:
            yield f"{english[0]!r} is no longer in the game"
        elif not _is_translated(entry, catalogue.num_plurals):
            yield f"{english[0]!r} is not translated"
        else:
            forms = _forms(entry.string)
            for number, words in enumerate(forms):
                if change := _change(english, words, numbers_served[number] <= 1):
                    yield f"{english[0]!r} {change} in {words!r}"
            if entry.pluralizable:
                one, several = english
                is_same = all(
                    shipped.ngettext(one, several, n) == forms[form_for(n)] for n in (0, *COUNTS)
                )
            else:
                is_same = shipped.gettext(english[0]) == forms[0]
            if not is_same:
                yield f"{english[0]!r} is different in the .mo file"


def _forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return (text or "",) if text is None or isinstance(text, str) else tuple(text)


def _is_translated(entry: Message, plural_forms: int) -> bool:
    forms = _forms(entry.string)
    is_whole = len(forms) == (plural_forms if entry.pluralizable else 1)
    return is_whole and all(forms) and not entry.fuzzy


def _change(english: tuple[str, ...], words: str, is_for_one_number: bool) -> str:
    """A plural form that serves only one number may say it in words, and any may use {count}."""
    try:
        used = _placeholders(words)
    except ValueError:
        return "has an unmatched brace"
    needed = _placeholders(english[-1])
    allowed = needed | _placeholders(english[0])
    if len(english) > 1:
        allowed |= {"{count}"}
        needed -= {"{count}"} if is_for_one_number else set()
    if unknown := used - allowed:
        return f"has no {min(unknown)}, which is"
    if lost := needed - used:
        return f"has lost {min(lost)}"
    if english[-1].startswith("*") and not words.startswith("*"):
        return "must start with its *bold* words"  # elsewhere the stars would be printed
    return "" if words.count("*") == english[-1].count("*") else "has other *bold* marks"


def _placeholders(text: str) -> set[str]:
    """A language with no comma between its thousands writes {count} for {count:,}."""
    return {
        "{" + name + (f"!{conversion}" if conversion else "") + (f":{spec}" if spec else "") + "}"
        for _, name, spec, conversion in Formatter().parse(text.replace(":,}", "}"))
        if name is not None
    }
