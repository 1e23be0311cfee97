"""The walk in a real window. It runs as a process of its own, and prints its times as JSON."""

import json
import sys
import time
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import pygame

from game.app import start
from game.platform.desktop.parts import desktop
from game.platform.desktop.window import Window
from tools.bench.features import Times
from tools.bench.features.visit import Visitor

SIZE = (1366, 768)


def measure(folder: Path) -> Times:
    no_viewer: Any = SimpleNamespace(open_in_viewer=lambda _: False)
    app = start(desktop(Window(SIZE))._replace(viewer=no_viewer))
    app.frame(0)
    times = {"Start": 1000 * time.process_time()}
    for what, name in filter(None, Visitor(app, folder.name == "large").walk()):
        if what == "drop":
            pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(folder / name)))
        else:
            times[name] = 1000 * time.process_time() - times.get(name, 0)
    return times


if __name__ == "__main__":
    print(json.dumps(measure(Path(sys.argv[1]))))
