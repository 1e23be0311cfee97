"""What the menu knows of a game, a mode or the Journey. Each folder in game/games has a Game."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from game.engine.match import Match
from game.engine.setup import Setup
from game.language.messages import Text
from game.rules.core import Options
from game.saves.notes import Notes
from game.screens.base import Scene, Services
from game.ui.page import Page
from game.ui.theme import Box
from game.views.dice import DiceView

if TYPE_CHECKING:
    from game.puzzles.puzzle import Puzzle
    from game.screens.kit import Kit

Linked: TypeAlias = "Setup | Puzzle[Any]"  # what a link opens


class RulesPage(NamedTuple):
    title: Text
    paragraphs: tuple[Text, ...]
    picture: Callable[[DiceView, Box], None]
    ruling: Text = ""  # what we decided where the published rules are silent


class Mode(NamedTuple):
    """Something to play alone that is no match, as the menu needs it."""

    title: Text
    picture: str
    caption: Callable[[Services], Text]  # quick enough for every frame
    scene: Callable[[Services], Scene]


@dataclass(frozen=True, kw_only=True)
class Game:
    """What the menu and the saves need at launch. The rest is in its kit."""

    options: type[Options]  # also gives its name in records, and its player counts
    title: Text
    tagline: Text
    credit: Text
    draw_cover: Callable[[DiceView, Box], None]
    load_kit: Callable[[], "Kit[Any]"]
    icon: str = ""  # a sprite, for a small place on the menu
    notes: Notes = field(default_factory=Notes)

    @property
    def name(self) -> str:
        return self.options.game

    @cached_property
    def kit(self) -> "Kit[Any]":
        return self.load_kit()

    def setup_scene(self, services: Services, people: int) -> Scene:
        return self.kit.setup(services, self.options(), people)

    def lesson_scene(self, services: Services) -> Scene:
        return self.kit.lesson_scene(services, self.options())

    def play_scene(self, services: Services, match: Match) -> Scene:
        return self.kit.play_scene(services, match)


class Journey(NamedTuple):
    """The ways into the Journey, which lies above the screens that lead to it."""

    draw_card: Callable[[Page, Services, Box], None]
    has_begun: Callable[[Services], bool]
    open: Callable[[Services], None]
    resume: Callable[[Services, Match], bool]  # False if the game belongs to none of its stops


class Links(NamedTuple):
    """Lessons as links, for a platform that has an address."""

    copy: Callable[[Services, Linked], None]
    follow: Callable[[Services, str], None]  # takes a link's fragment
