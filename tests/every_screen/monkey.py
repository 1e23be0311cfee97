"""Seeded random input of every kind, as real events through the real loop."""

import re
from pathlib import Path

import pygame

from game.links.following import follow_link
from game.links.wrapping import wrapped
from game.people.gate import GateScene
from tools.drive.robot import key_event
from tools.drive.screens.links import BAD_LINKS, TABLE

FIXTURES = Path(__file__).parents[1] / "fixtures"
DROPS = [
    *sorted(FIXTURES.glob("*/*")),
    *(FIXTURES / "players", FIXTURES / "format-1", FIXTURES / "not there.csv", Path(__file__)),
]
WITH_A_CARD = wrapped(
    ["territory", "code.0302-5313", "map.llwll.llbll.llwll.llbll.llwll", "card.times-7"]
)
KEYS = [*"1234567890+-*/=(),.pupurhmsc", "space", "escape", "tab", "shift+tab", *["enter"] * 6]
KEYS += ["left", "right", "up", "down", "backspace", "delete", "home", "end", "pageup", "pagedown"]
KEYS += ["f1", "f2", "f3", "f8", "f11", "shift+left", "shift+end", "ctrl+backspace", "ctrl+left"]
KEYS += [f"ctrl+{letter}" for letter in "acvvxyz"]
TEXTS = [
    *("a", "é", " ", "7", "٣", "²", "猫", "Mia", "محمد", "שרה (2)", "สมชาย", "प्रिया", "W" * 30),
    *(
        "{0}",
        "%s",
        "<&>",
        "\u202e",
        "\u0301",
        "\u200d",
        "ﷺ" * 20,
        "👨‍👩‍👧‍👦" * 12,
        "e" + "\u0301" * 99,
    ),
]
PASTES = [
    *("", "\n\t\n", "Mia\nSam\nMia\nZoë", "First name,Last name\nMia,Berg\nليلى,حسن\n伟,王"),
    *("1 2 3 4 5\n" * 5, "1;2;x;4\n" * 4, "9" * 5000, "Mia " * 3000, TABLE),
]
SIZES = [(640, 360), (641, 719), (800, 600), (1024, 600), (1366, 400)]
WAYS_OUT = ("back", "home", "menu", "quit", "escape", "f1")  # targets and keys
STRAYS = [
    *(pygame.WINDOWLEAVE, pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWEXPOSED),
    *(pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED),
]


class Monkey:
    """It goes for the targets that are on screen, and is slow to leave the one where it began."""

    def __init__(self, robot, rng):
        self.robot, self.rng, self.events = robot, rng, 0
        self._home = robot.scene
        habits = {
            self._half_a_click: 6,
            self._drag: 3,
            self._press: 24,
            self._hold: 2,
            self._type: 5,
            self._paste: 2,
            self._gamepad: 8,
            self._handful: 3,
            self._drop: 1,
            self._follow_a_link: 0.5,
            self._resize: 0.5,
            self._stray: 2,
            self._minimise: 0.5,
            self._close: 0.3,
        }
        # Each has only some of them, since one habit may undo what another would have found.
        self._weights = {self._click: 40} | {h: n for h, n in habits.items() if rng.random() < 0.6}

    def play(self, gestures):
        """It stops early if the game quits."""
        robot, rng = self.robot, self.rng
        for _ in range(gestures):
            events = self._gesture()
            self.events += len(events)
            robot.frame(*events, elapsed=rng.choice([0.016, 0.25, 0.25]))
            for _ in range(rng.choice([0, 1, 2, 3, 30])):
                robot.app.work(until=0)
            if robot.app.running:
                robot.frame(elapsed=0.25)
            if not robot.app.running:
                return
            if rng.random() < 0.05:  # long enough for a question to unlock, and the scan to move
                for _ in range(8):
                    robot.app.work(until=0)
                    robot.frame(elapsed=0.25)

    def _gesture(self):
        if isinstance(self.robot.scene, GateScene) and self.rng.random() < 0.4:
            return self._answer_the_gate()
        if self._home in self.robot.app.stack.scenes[1:-1] and self.rng.random() < 0.15:
            return _stroke("escape")
        return self.rng.choices(list(self._weights), self._weights.values())[0]()

    def _choose(self, choices, names):
        is_at_home = self.robot.scene is self._home
        weights = [0.05 if is_at_home and name in WAYS_OUT else 1 for name in names]
        return self.rng.choices(choices, weights)[0]

    def _answer_the_gate(self):
        numbers = re.search(r"(\d+) [×·] (\d+)", self.robot.words)
        answer = str(int(numbers[1]) * int(numbers[2])) if numbers else "7777"
        return [event for key in ["backspace"] * 3 + [*answer] for event in _stroke(key)]

    def _mouse(self, *kinds):
        targets, rng = self.robot.app.page.targets, self.rng
        box = self._choose(targets, [target.id for target in targets]).box
        point = (rng.uniform(box.left, box.right), rng.uniform(box.top, box.bottom))
        if rng.random() < 0.05:
            point = (rng.uniform(-50, 1330), rng.uniform(-50, 770))
        return [self.robot.mouse(kind, point) for kind in kinds]

    def _click(self):
        return self._mouse(pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)

    def _half_a_click(self):
        kinds = [pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP]
        return self._mouse(self.rng.choice(kinds))

    def _drag(self):
        down = self._mouse(pygame.MOUSEBUTTONDOWN)
        return down + self._mouse(pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP)

    def _press(self):
        return _stroke(self._choose(KEYS, KEYS))

    def _hold(self):
        key = self._choose(KEYS, KEYS)
        return [key_event(pygame.KEYDOWN, key)] * 3 + [key_event(pygame.KEYUP, key)]

    def _type(self):
        kind = self.rng.choice([pygame.TEXTINPUT] * 4 + [pygame.TEXTEDITING])
        return [pygame.Event(kind, text=self.rng.choice(TEXTS), start=0, length=0)]

    def _paste(self):
        self.robot.app.services.platform.clipboard.write(self.rng.choice(PASTES + TEXTS))
        return _stroke("ctrl+v")

    def _gamepad(self):
        rng = self.rng
        kind, details = rng.choice(
            [
                *[(pygame.CONTROLLERBUTTONDOWN, {"button": rng.choice([0, 0, *range(15)])})] * 4,
                (pygame.CONTROLLERAXISMOTION, {"value": rng.choice([-32768, 0, 32767])}),
                (pygame.JOYBUTTONDOWN, {"button": rng.randrange(4)}),
                (pygame.JOYHATMOTION, {"value": (rng.randint(-1, 1), rng.randint(-1, 1))}),
                (pygame.JOYDEVICEREMOVED, {}),
            ]
        )
        return [pygame.Event(kind, instance_id=0, axis=rng.randrange(3), **details)]

    def _handful(self):
        return [event for _ in range(3) for event in self._gesture()]

    def _drop(self):
        paths = self.rng.sample(DROPS, self.rng.choice([1, 1, 3]))
        return [pygame.Event(pygame.DROPFILE, file=str(path)) for path in paths]

    def _follow_a_link(self):
        """No pygame event brings one."""
        services = self.robot.app.services
        follow_link(services, self.rng.choice([TABLE, WITH_A_CARD] * 4 + [*BAD_LINKS.values()]))
        return []

    def _resize(self):
        self.robot.app.services.window.resize(self.rng.choice(SIZES))
        return [pygame.Event(pygame.WINDOWSIZECHANGED)]

    def _stray(self):
        wheel = pygame.Event(pygame.MOUSEWHEEL, y=self.rng.choice([-1, 1]))
        other_button = pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(300, 200), button=3)
        return [self.rng.choice([wheel, wheel, other_button, *map(pygame.Event, STRAYS)])]

    def _minimise(self):
        self.robot.frame(pygame.Event(pygame.WINDOWMINIMIZED), *self._press(), elapsed=100)
        return [pygame.Event(pygame.WINDOWRESTORED)]

    def _close(self):
        return [pygame.Event(pygame.QUIT)]


def _stroke(key):
    typed = [pygame.Event(pygame.TEXTINPUT, text=key)] if len(key) == 1 else []
    return [key_event(pygame.KEYDOWN, key), *typed, key_event(pygame.KEYUP, key)]
