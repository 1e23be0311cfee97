"""`--language CODE`, for the window and for printing."""

from argparse import ArgumentParser, ArgumentTypeError

from game.language.languages import LANGUAGES, Language

CODES = ", ".join(LANGUAGES)


def add_language_option(
    parser: ArgumentParser, about_default: str, default: Language | None = None
) -> None:
    meaning = f"{CODES}; {about_default}"
    parser.add_argument("--language", type=_language, default=default, metavar="CODE", help=meaning)


def _language(word: str) -> Language:
    """A country may follow, as in de-AT."""
    if language := LANGUAGES.get(word.lower().replace("_", "-").partition("-")[0]):
        return language
    raise ArgumentTypeError(f"there is no language with the code {word!r}; choose from {CODES}")
