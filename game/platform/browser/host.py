"""What the page gives to Python: the objects of `web/host/host.js`, by their names there."""

# ruff: noqa: N802, N815

from collections.abc import Iterable
from typing import Literal, Protocol, TypeAlias

from game.platform.interface import Clipboard

Progress: TypeAlias = Literal["waiting", "failed", "done"]


class Bytes(Protocol):
    """A Uint8Array."""

    def to_bytes(self) -> bytes: ...


class Address(Protocol):
    page: str  # with no query and no fragment

    def show(self, fragment: str, can_go_back: bool) -> None: ...


class Arrival(Protocol):
    path: str
    changed: float  # milliseconds since 1970
    data: Bytes


class Files(Protocol):
    mayBeBarred: bool

    def choose(self) -> None: ...

    def save(self, name: str, type: str, data: bytes) -> None: ...

    def takeArrived(self) -> Iterable[Arrival]: ...

    def fetchPack(self, name: str) -> Progress: ...

    def fetchAsset(self, path: str) -> Progress: ...


class Fonts(Protocol):
    def isLoaded(self, name: str) -> bool: ...

    def hasLetter(self, letter: str, font: str) -> bool: ...

    def width(self, text: str, font: str) -> int: ...


class Inputs(Protocol):
    def take(self) -> str: ...


class Painter(Protocol):
    def paint(self, frame: str) -> None: ...


class Screen(Protocol):
    width: int
    height: int
    languages: Iterable[str]  # such as "de-AT", the most wanted first
    canFill: bool
    isFull: bool

    def setFull(self, wanted: bool) -> None: ...


class Sound(Protocol):
    isAwake: bool

    def load(self, name: str) -> None: ...

    def play(self, name: str, volume: float) -> None: ...

    def stop(self) -> None: ...

    def playMusic(self, name: str, volume: float, is_tense: bool) -> None: ...


class Speech(Protocol):
    isSpeaking: bool

    def takeNewVoices(self) -> str: ...

    def say(self, text: str, voice: int, interrupt: bool) -> None: ...

    def stop(self) -> None: ...

    def announce(self, text: str, language: str) -> None: ...


class Storage(Protocol):
    isRead: bool
    isBehind: bool
    isLasting: bool

    def askToLast(self) -> None: ...

    def listing(self) -> str: ...

    def read(self, name: str) -> Bytes: ...

    def put(self, name: str, data: bytes, changed: float, arrived: float) -> None: ...

    def remove(self, name: str) -> None: ...


class Targets(Protocol):
    def show(self, targets: str, language: str) -> None: ...


class Typing(Protocol):
    def setName(self, name: str) -> None: ...

    def start(self, left: int, top: int, width: int, height: int) -> None: ...

    def stop(self) -> None: ...


class Host(Protocol):
    address: Address
    clipboard: Clipboard
    files: Files
    fonts: Fonts
    inputs: Inputs
    painter: Painter
    screen: Screen
    sound: Sound
    speech: Speech
    storage: Storage
    targets: Targets
    typing: Typing
