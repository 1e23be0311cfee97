"""The languages to check: all of them, or the one that ONLY_LANGUAGE names."""

import os

from game.language.languages import LANGUAGES, TRANSLATED

_CODE = os.environ.get("ONLY_LANGUAGE")
CHOSEN = (LANGUAGES[_CODE],) if _CODE else TRANSLATED
