"""What the page gives to Python: the objects of `web/host/host.js`, by their names there."""

# ruff: noqa: N802, N815

from typing import Protocol


class Bytes(Protocol):
    """A Uint8Array."""

    def to_bytes(self) -> bytes: ...


class Fonts(Protocol):
    def isLoaded(self, name: str) -> bool: ...

    def width(self, text: str, font: str) -> int: ...


class Inputs(Protocol):
    def take(self) -> str: ...


class Painter(Protocol):
    def paint(self, frame: str) -> None: ...


class Screen(Protocol):
    width: int
    height: int
    canFill: bool
    isFull: bool

    def setFull(self, wanted: bool) -> None: ...


class Sound(Protocol):
    isAwake: bool

    def load(self, name: str) -> None: ...

    def play(self, name: str, volume: float) -> None: ...

    def stop(self) -> None: ...

    def playMusic(self, name: str, volume: float) -> None: ...


class Speech(Protocol):
    isSpeaking: bool

    def hasVoice(self, language: str) -> bool: ...

    def say(self, text: str, language: str, interrupt: bool) -> None: ...

    def stop(self) -> None: ...

    def announce(self, text: str, language: str) -> None: ...


class Storage(Protocol):
    isBehind: bool

    def listing(self) -> str: ...

    def read(self, name: str) -> Bytes: ...

    def put(self, name: str, data: bytes, changed: float, arrived: float) -> None: ...

    def remove(self, name: str) -> None: ...


class Typing(Protocol):
    def start(self, left: int, top: int, width: int, height: int) -> None: ...

    def stop(self) -> None: ...


class Host(Protocol):
    fonts: Fonts
    inputs: Inputs
    painter: Painter
    screen: Screen
    sound: Sound
    speech: Speech
    storage: Storage
    typing: Typing
