"""What a platform gives the game. `desktop` is the one that runs on pygame."""

from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, Protocol

from game.platform.input import Input
from game.platform.storage import Storage
from game.platform.strokes import Area, Drawing, Stroke

TITLE = "Roll & Claim"


class NoScreenError(Exception):
    """No window can be shown. The message says why, for a person to read."""


class Placement(NamedTuple):
    """The window as the player left it, full screen aside."""

    size: tuple[int, int] | None  # None if it is maximised, or of the usual size
    is_maximised: bool


class ReaderTarget(NamedTuple):
    """A target, as a screen reader is told of it."""

    id: Hashable
    name: str
    area: Area
    takes_text: bool  # it is the field being typed in


class Window(Protocol):
    @property
    def size(self) -> tuple[int, int]:
        """In the screen's own pixels, as are strokes and the pointer."""

    @property
    def languages(self) -> list[str]:
        """Those that the system's user prefers, the most wanted first, as tags like "de-AT"."""

    @property
    def home_keys(self) -> Sequence[str]:
        """What the player's layout has on the keys in the places of `HOME_KEYS`."""

    @property
    def can_be_fullscreen(self) -> bool: ...

    @property
    def is_fullscreen(self) -> bool: ...

    @property
    def placement(self) -> Placement: ...

    def show(self, placement: Placement) -> None:
        """Appear so, if it still fits the screen."""

    def set_fullscreen(self, wanted: bool) -> None: ...

    def set_icon(self, shapes: str) -> None:
        """SVG shapes in `ART_BOX`."""

    def paint(self, strokes: list[Stroke], drop: int) -> None:
        """Show a whole frame on the table, `drop` pixels lower than it belongs."""

    def paint_ahead(self, drawings: Sequence[Drawing]) -> Iterator[None]:
        """Get large drawings ready for a later frame, a little at each step. Likeliest first.

        Asked again, it goes on from where it was.
        """

    def inputs(self) -> list[Input]:
        """All that has happened since the last call."""

    def type_into(self, field: Area | None) -> None:
        """Where the text field with the focus is. With none, no input method may take keys."""

    def offer_signposts(
        self, targets_for_readers: Callable[[], list[ReaderTarget]], language: str
    ) -> None:
        """For each new frame. They are slow to work out, so are asked for only if wanted."""

    def start_gamepads(self) -> None:
        """Slow, so it waits for the first frame."""


class Fonts(Hashable, Protocol):
    """Measures a line of the game's type, as a `Lettering` would draw it."""

    def measure(self, text: str, pixels: int, bold: bool) -> tuple[int, int]: ...

    def ascent(self, text: str, pixels: int, bold: bool) -> int:
        """From the top of the line's area to its baseline. Some scripts need more than others."""

    def has_letter(self, letter: str) -> bool | None:
        """Of a letter with its marks that no bundled font has. None while it is looked for."""

    def is_loaded(self, text: str) -> bool:
        """False while a bundled font that it needs is being fetched."""


class Sounds(Protocol):
    def load(self) -> Iterator[None]:
        """Slow, so it is done in slices after the first frame."""

    def play(self, name: str, volume: float) -> None: ...

    def stop(self) -> None: ...

    def play_music(self, name: str | None, volume: float, is_tense: bool) -> None:
        """Called at each frame. A theme goes on, from the same bar if it tightens or relaxes."""


class Speech(Protocol):
    """Nothing here waits or raises. A language is a code such as "de"."""

    def has_voice(self, language: str) -> bool | None:
        """None until that is known. The first call starts the search for the system's voices."""

    def may_hear_names(self, language: str) -> bool:
        """False if the voice for it may pass its words on to another computer."""

    def say(self, text: str, language: str, interrupt: bool) -> None:
        """In place of what is being said, or after it."""

    def stop(self) -> None: ...

    @property
    def is_speaking(self) -> bool | None:
        """None if the system cannot tell."""

    def look_for_screen_reader(self) -> None:
        """Called once, after the first frame."""

    @property
    def has_screen_reader(self) -> bool:
        """Whether one may be listening."""

    @property
    def can_find_screen_reader(self) -> bool:
        """If not, one is always supposed."""

    def tell_screen_reader(self, text: str, language: str, interrupt: bool) -> None: ...


class Clipboard(Protocol):
    def read(self) -> str | None:
        """None if the person must be asked first. If they agree, a Ctrl+V follows."""

    def write(self, text: str) -> bool:
        """False if the system refuses."""


class Viewer(Protocol):
    def open_in_viewer(self, path: Path) -> bool:
        """Show a file that the game has made. False if nothing can."""


class Outbox(Protocol):
    @property
    def is_downloading(self) -> bool:
        """Whether a file goes to a person's downloads, so that only its name is known."""

    @property
    def may_be_barred(self) -> bool:
        """Whether a download may be dropped with no word of it, as in another site's frame."""

    def fetch_for_printing(self) -> Iterator[float]:
        """Pauses until all that sets the type of a PDF is at hand. Raises OSError."""

    def save(self, stem: str, ending: str, parts: Collection[bytes]) -> Path:
        """A file for a person to keep. A name that is taken gets a number. Raises OSError."""

    def arrivals(self, ending: str) -> list[Path]:
        """Files of one kind in the places where a person may have put them, the newest first."""


class Address(Protocol):
    """Where the game is on the web. A link that is followed comes as input."""

    def link_to(self, fragment: str) -> str: ...

    def show(self, fragment: str, can_go_back: bool) -> None:
        """What a reload would follow, and whether Back is to come as Esc. Called at each frame."""


class Platform(NamedTuple):
    window: Window
    fonts: Fonts
    sounds: Sounds
    clipboard: Clipboard
    viewer: Viewer
    storage: Storage
    outbox: Outbox
    speech: Speech
    can_quit: bool = True
    choose_file: Callable[[], None] | None = None  # opens a picker, whose file comes as input
    address: Address | None = None


class Program(Protocol):
    """What a platform's loop calls: a frame, then work for what is left of the tick."""

    @property
    def running(self) -> bool: ...

    @property
    def is_resting(self) -> bool:
        """Whether nothing has moved or been touched for a while."""

    def frame(self, elapsed: float) -> None: ...

    def work(self, until: float) -> None: ...
