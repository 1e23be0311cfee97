"""The system's voices and screen readers."""


class Speech:
    is_speaking: bool | None = False
    has_screen_reader = False

    def has_voice(self, language: str) -> bool | None:
        return False

    def say(self, text: str, language: str, interrupt: bool) -> None: ...

    def stop(self) -> None: ...

    def look_for_screen_reader(self) -> None: ...

    def tell_screen_reader(self, text: str, language: str, interrupt: bool) -> None: ...
