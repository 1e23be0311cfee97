"""Where the focus goes on Tab and the arrows."""

from game.ui.page import Target

_DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_TAB_STEPS = {"tab": 1, "shift+tab": -1}
MOVING_KEYS = _DIRECTIONS.keys() | _TAB_STEPS.keys()
LOOK_ONLY = "sight"  # the family of targets that are there only to be heard
SIDEWAYS_COST = 3  # a target straight ahead beats a nearer one off to the side


def primary_target(targets: list[Target]) -> Target | None:
    """The last one, since what is drawn later is on top. With none, Enter does nothing."""
    return next((target for target in reversed(targets) if target.primary), None)


def next_focus(targets: list[Target], current: Target | None, key: str) -> Target:
    usable = [target for target in targets if target.focusable]
    if current is None:
        return usable[0]
    if key in _TAB_STEPS:
        return usable[(usable.index(current) + _TAB_STEPS[key]) % len(usable)]
    if current.step is not None and key in ("left", "right"):
        step = current.step + (1 if (key == "right") != current.is_mirrored else -1)
        return next((target for target in usable if target.step == step), current)
    distances = [(_distance(current, target, *_DIRECTIONS[key]), target) for target in usable]
    ahead = [(distance, target) for distance, target in distances if distance is not None]
    if key in ("left", "right"):  # its own row first, however far: from Undo to the pause button
        ahead = [pair for pair in ahead if pair[1].box.centery == current.box.centery] or ahead
    return min(ahead, key=lambda pair: pair[0])[1] if ahead else current


def _distance(start: Target, end: Target, dx: int, dy: int) -> float | None:
    """How far a move in a direction is, or None if `end` does not lie that way."""
    here, there = start.box, end.box
    across, down = there.centerx - here.centerx, there.centery - here.centery
    if dx:
        forward, reach = across * dx, (here.width + there.width) / 2
        aside, breadth = abs(down), (here.height + there.height) / 2
    else:
        forward, reach = down * dy, (here.height + there.height) / 2
        aside, breadth = abs(across), (here.width + there.width) / 2
    is_nested = here.contains(there) or there.contains(here)  # a button on a card
    if forward < (1 if is_nested else reach * 0.7):
        return None
    return forward - reach + SIDEWAYS_COST * max(0.0, aside - breadth * 0.7) + aside / 10
