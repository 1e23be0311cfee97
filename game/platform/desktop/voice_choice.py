"""Which of a system's voices reads each language."""

from collections.abc import Sequence

SAME_LANGUAGE = {"cmn": "zh"}  # eSpeak's name for Mandarin
# Better than the first in the alphabet, which is Caribbean English, or Cantonese for Chinese.
USUAL = ("en-gb", "en-us", "es-es", "fr-fr", "de-de", "zh-cn")


def best_voices(tags: Sequence[str]) -> dict[str, int]:
    """From each voice's tag, such as "fr-BE", to the number of the voice for each language."""
    tidy = [tag.lower().replace("_", "-") for tag in tags]
    best: dict[str, int] = {}
    for number in sorted(range(len(tidy)), key=lambda n: "-" in tidy[n] and tidy[n] not in USUAL):
        code = tidy[number].partition("-")[0]
        best.setdefault(SAME_LANGUAGE.get(code, code), number)
    return best
