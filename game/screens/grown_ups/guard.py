"""What a child may do alone on a family's computer, and only with a grown-up on any other."""

from game.screens.base import Services
from game.screens.grown_ups.gate import behind_gate
from game.ui.page import Action


def guarded(services: Services, action: Action) -> None:
    if services.store.is_guarded:
        behind_gate(services, action)
    else:
        action()
