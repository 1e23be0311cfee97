"""What a player can set, and its JSON form."""

import re
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache

from game.language.messages import msg
from game.saves.json_fields import Document, field, not_one_of, word_field
from game.saves.text_files import FileError

VOLUMES = range(11)
PAPERS = ("a4", "letter")
PERSONAL = (  # each player has their own
    *("language", "speed", "reduced_motion", "numerals", "read_aloud"),
    *("high_contrast", "larger_text", "one_switch", "scan_seconds"),
)
GUESTS_SUMS = ("guest_table", "guest_cards")
SCAN_SECONDS = (1, 2, 3, 5)
WINDOW_SIDES = range(2, 2**15)


class Speed(StrEnum):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"


@dataclass(frozen=True)
class Settings:
    language: str = ""  # a code. With none, or an unknown one, the game follows the system
    volume: int = 7
    music: int = 5  # its own volume
    muted: bool = False
    speed: Speed = Speed.NORMAL
    reduced_motion: bool = False
    numerals: bool = False  # on the dice, in place of pips
    read_aloud: bool = False
    high_contrast: bool = False
    larger_text: bool = False
    one_switch: bool = False
    scan_seconds: int = 2  # for which the highlight stays at each stop
    fullscreen: bool = False
    paper: str = "a4"
    window: tuple[int, int] | None = None  # its size when neither maximised nor full screen
    maximised: bool = False
    shared: bool = False  # several children take turns here, so the game asks who is playing
    player: str = ""  # the id of whoever played last, unless the computer is shared
    pin: str = ""  # asked for at the grown-ups' gate
    pin_forgotten: int = 0  # when somebody asked to take it off, in seconds since 1970
    backed_up: str = ""  # marks the work that the last export of everybody held
    exchange_folder: str = ""  # where several computers leave their exports
    exchange_marks: str = ""  # those in the names of this computer's own, with spaces between
    guest_table: str = "classic"  # the guest's level, unless the computer is shared
    guest_cards: str = ""  # and their cards


def settings_from_json(source: Document) -> Settings:
    """A setting that is left out has its default, and one that we do not know is passed over."""
    values: Document = {
        name: word_field(source, name, default)
        if isinstance(default, StrEnum)
        else field(source, name, type(default), default)
        for name, default in vars(Settings()).items()
        if name != "window"
    }
    if not re.fullmatch("[0-9]{1,12}", values["pin"]):  # the gate could never be opened
        values["pin"] = ""
    settings = Settings(**values, window=_window_size(source.get("window")))
    for key, level in (("volume", settings.volume), ("music", settings.music)):
        if level not in VOLUMES:
            raise FileError(msg('"{key}" must be from 0 to 10, not {value}.', key=key, value=level))
    if settings.paper not in PAPERS:
        raise not_one_of("paper", [f'"{paper}"' for paper in PAPERS], settings.paper)
    if settings.scan_seconds not in SCAN_SECONDS:
        raise not_one_of("scan_seconds", [*map(str, SCAN_SECONDS)], settings.scan_seconds)
    return settings


@lru_cache(maxsize=1)  # it is asked for many times in a frame
def with_own(settings: Settings, own: tuple[tuple[str, object], ...]) -> Settings:
    """A computer's settings, with a player's or a visitor's own in their place."""
    read = settings_from_json(dict(own))
    keys = (key for key, _ in own if key in (*PERSONAL, *GUESTS_SUMS))
    return replace(settings, **{key: getattr(read, key) for key in keys})


def _window_size(value: object) -> tuple[int, int] | None:
    """A size that makes no sense is not worth the other settings."""
    match value:
        case [int(width), int(height)] if width in WINDOW_SIDES and height in WINDOW_SIDES:
            return width, height
    return None
