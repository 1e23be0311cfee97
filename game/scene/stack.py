"""The scene stack: the top scene takes the input and the time."""

from typing import Generic, Protocol, TypeVar


class Stackable(Protocol):
    @property
    def is_overlay(self) -> bool: ...

    def on_top(self) -> None:
        """Called whenever the scene becomes the top one."""


Item = TypeVar("Item", bound=Stackable)


class SceneStack(Generic[Item]):
    def __init__(self) -> None:
        self.scenes: list[Item] = []
        self.was_covered = False  # the top scene was out of sight, and not just under an overlay

    @property
    def top(self) -> Item:
        return self.scenes[-1]

    @property
    def backdrop(self) -> Item | None:
        """The full scene that shows, dimmed, behind an overlay."""
        if not self.top.is_overlay:
            return None
        return next((scene for scene in reversed(self.scenes) if not scene.is_overlay), None)

    def push(self, scene: Item) -> None:
        self.scenes.append(scene)
        scene.on_top()

    def pop(self) -> None:
        self.was_covered = not self.scenes.pop().is_overlay
        self.top.on_top()

    def swap(self, scene: Item) -> None:
        """Put a scene in the place of the top one."""
        self.scenes.pop()
        self.push(scene)

    def go_home(self, then: Item | None = None, over: Item | None = None) -> None:
        """Drop all but the first scene, and perhaps open another, perhaps with one in between."""
        self.scenes[1:] = [over] if over else []
        if then is None:
            self.was_covered = True
            self.top.on_top()
        else:
            self.push(then)
