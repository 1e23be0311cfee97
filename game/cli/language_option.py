"""`--language CODE`, for the window and for printing."""

from argparse import ArgumentParser, ArgumentTypeError

from game.language.languages import LANGUAGES, Language


def add_language_option(
    parser: ArgumentParser, about_default: str, default: Language | None = None
) -> None:
    meaning = f"{', '.join(LANGUAGES)}; {about_default}"
    parser.add_argument(
        "--language", type=language_named, default=default, metavar="CODE", help=meaning
    )


def language_named(word: str) -> Language:
    """A country after the code, as in de-AT or zh_CN, makes no difference."""
    if language := LANGUAGES.get(word.lower().replace("_", "-").partition("-")[0]):
        return language
    known = ", ".join(f"{each.code} ({each.own_name})" for each in LANGUAGES.values())
    raise ArgumentTypeError(f'there is no language "{word}"; choose from {known}')
