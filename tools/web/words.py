"""The page's own words, in each of the game's languages."""

from game.language.languages import LANGUAGES
from game.web.words import PAGE_WORDS


def page_words() -> dict[str, dict[str, str]]:
    return {
        code: {key: message.in_words(language) for key, message in PAGE_WORDS.items()}
        for code, language in LANGUAGES.items()
    }
