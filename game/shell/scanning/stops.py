"""The order of a scan: what is likely, and then groups, their rows and their targets."""

from collections.abc import Hashable, Iterable, Sequence
from operator import attrgetter
from typing import NamedTuple

from game.ui.focus import LOOK_ONLY
from game.ui.page import Target

FEW = 5  # so many targets are quicker to go through one by one than in groups
PATH = "path"


class Stop(NamedTuple):
    """One target, or a group of stops."""

    id: Hashable
    inside: tuple["Stop", ...] = ()

    @property
    def target_ids(self) -> list[Hashable]:
        return [id for stop in self.inside for id in stop.target_ids] or [self.id]


def worth_a_stop(targets: Iterable[Target]) -> list[Target]:
    return [
        target
        for target in targets
        if target.focusable and not target.is_futile and _family(target) != LOOK_ONLY
    ]


def stops_among(targets: Sequence[Target], likely: Sequence[Hashable]) -> list[Stop]:
    """The `likely` ids alone, then everything, going round from the group of the first of them."""
    stops = [Stop(t.id) for row in _rows(targets) for t in row]
    if len(stops) > FEW:
        stops = [_stop_for(group) for group in _groups(targets)]
    ids = {target.id for target in targets}
    first = [Stop(id) for id in dict.fromkeys(likely) if id in ids]
    start = next((n for n, stop in enumerate(stops) if first and first[0].id in stop.target_ids), 0)
    return first + [stop for stop in stops[start:] + stops[:start] if stop not in first]


def _family(target: Target) -> Hashable:
    """Targets of a kind, such as the dice, have ids that begin alike, or lie on one path."""
    if target.step is not None:
        return PATH
    return target.id[0] if isinstance(target.id, tuple) else None


def _groups(targets: Sequence[Target]) -> list[list[Target]]:
    """Each family, and the rows of all the rest, from the top down."""
    families: dict[Hashable, list[Target]] = {}
    for target in targets:
        families.setdefault(_family(target), []).append(target)
    groups = [kin for name, kin in families.items() if name is not None and len(kin) > 1]
    grouped = {target.id for kin in groups for target in kin}
    groups += _rows([target for target in targets if target.id not in grouped])
    return sorted(groups, key=lambda group: min((t.box.top, _reading_place(t)) for t in group))


def _rows(targets: Sequence[Target]) -> list[list[Target]]:
    """A path is one row, however it winds."""
    path = sorted((each for each in targets if each.step is not None), key=attrgetter("step"))
    rest = (each for each in targets if each.step is None)
    rows: list[list[Target]] = []
    for target in sorted(rest, key=lambda target: target.box.centery):
        box, above = target.box, rows[-1][0].box if rows else None
        if above and box.centery - above.centery < min(box.height, above.height) / 2:
            rows[-1].append(target)
        else:
            rows.append([target])
    return [sorted(row, key=_reading_place) for row in rows] + ([path] if path else [])


def _reading_place(target: Target) -> float:
    """A mirrored row is gone through from the right."""
    return -target.box.right if target.is_mirrored else target.box.left


def _stop_for(group: Sequence[Target]) -> Stop:
    rows = [[Stop(target.id) for target in row] for row in _rows(group)]
    if len(group) > FEW:
        return _holding([_holding(row) for row in rows])
    return _holding([stop for row in rows for stop in row])


def _holding(stops: list[Stop]) -> Stop:
    if len(stops) == 1:
        return stops[0]
    return Stop(("group", stops[0].id, stops[-1].id), tuple(stops))
