import pytest

from game.platform.voice_choice import Voice, best_voices

APPLE = [
    Voice("en-US", "Albert", "com.apple.speech.synthesis.voice.Albert"),
    Voice("en-GB", "Rocko (English (UK))", "com.apple.eloquence.en-GB.Rocko"),
    Voice("en-AU", "Karen", "com.apple.voice.compact.en-AU.Karen"),
    Voice("en-GB", "Daniel", "com.apple.voice.compact.en-GB.Daniel"),
    Voice("en-US", "Samantha", "com.apple.voice.compact.en-US.Samantha"),
    Voice("zh-HK", "Sinji", "com.apple.voice.compact.zh-HK.Sinji"),
    Voice("zh-TW", "Meijia", "com.apple.voice.compact.zh-TW.Meijia"),
    Voice("zh-CN", "Tingting", "com.apple.voice.compact.zh-CN.Tingting"),
]
IN_SAFARI = [voice._replace(is_default=True) for voice in APPLE]
WITH_NO_IDS = [voice._replace(id="") for voice in APPLE]


def chosen(voices, language, *preferred):
    return voices[best_voices(voices, preferred)[language]].name


def test_each_language_gets_its_usual_voice():
    tags = ["en-029", "en-GB", "en-US", "fr-BE", "cmn", "es_MX", "yue"]
    voices = [Voice(tag, "") for tag in tags]
    assert best_voices(voices, []) == {"en": 1, "fr": 3, "zh": 4, "es": 5, "yue": 6}


@pytest.mark.parametrize("voices", [APPLE, IN_SAFARI, WITH_NO_IDS])
@pytest.mark.parametrize(
    ("language", "preferred", "name"),
    [
        ("en", "en-US", "Samantha"),
        ("en", "en_AU.UTF-8", "Karen"),
        ("en", "de-DE", "Daniel"),
        ("zh", "en-US", "Tingting"),
        ("zh", "zh", "Tingting"),
        ("zh", "zh-TW", "Meijia"),
    ],
)
def test_the_region_and_the_ordinary_voice_win(voices, language, preferred, name):
    assert chosen(voices, language, preferred) == name


def test_mandarin_of_any_region_comes_before_cantonese():
    assert chosen(APPLE[:-1], "zh") == "Meijia"


def test_a_joke_is_known_by_its_id_when_its_name_is_translated():
    bubbles = Voice("en-US", "Bulles", "com.apple.speech.synthesis.voice.Bubbles")
    assert chosen([bubbles, *APPLE], "en", "en-US") == "Samantha"


def test_the_systems_own_choice_wins_among_equals_and_a_variant_loses():
    voices = [Voice("de", "German+whisper"), Voice("de", "German")]
    assert chosen(voices, "de") == "German"
    assert chosen([*voices, Voice("de-DE", "Anna", is_default=True)], "de") == "Anna"
