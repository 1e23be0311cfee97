"""Play with one switch: the focus steps by itself, and the switch chooses where it is."""

from typing import TYPE_CHECKING

from game.screens.base import Services
from game.ui.controls import Controls

if TYPE_CHECKING:
    from game.shell.scanning.scanner import Scanner


def start_scanning(services: Services, controls: Controls) -> "Scanner":
    from game.shell.scanning.scanner import Scanner  # most players never need it

    return Scanner(services, controls)
