"""The taps that turn a sum in the making into one that makes a number."""

from collections.abc import Hashable
from functools import lru_cache
from itertools import permutations, product

from game.rules.core import Dice
from game.rules.sums import Sign, Sum, SumKind, simplest_sum
from game.sums.draft import Draft


def makes(draft: Draft, number: int) -> bool:
    made = draft.worked
    return made is not None and made.total == number and not draft.refusal


def nearest_sum(draft: Draft, number: int) -> Sum:
    """The simplest sum for a number in reach that keeps as much of the draft as any does."""
    if draft.sum and makes(draft, number):
        return draft.sum
    sums = _sums_making(draft.dice, draft.card.needs(number) if draft.card else number, draft.kind)
    return max(sums, key=lambda made: _dice_kept(draft, made))


def taps_to_make(draft: Draft, number: int) -> list[Hashable]:
    """Wrong dice out, the missing ones in, and then the signs."""
    wanted = nearest_sum(draft, number)
    kept, taps = _dice_kept(draft, wanted), list[Hashable]()
    for place in reversed(draft.picked[kept:]):
        draft = draft.toggled(place)
        taps.append(("die", place))
    for face in wanted.faces[kept:]:
        unused = draft.unused_place(face)
        assert unused is not None, "the sum is made from these dice"
        draft = draft.toggled(unused)
        taps.append(("die", unused))
    for gap, sign in enumerate(wanted.signs):
        if draft.signs[gap] is not sign:
            taps.append(sign_key(draft.kind, gap, sign))
    return taps


def has_sign_pad(kind: SumKind) -> bool:
    """Two signs swap on one key. More have a key each, so that every sign is one tap away."""
    return len(kind.signs) > 2


def sign_key(kind: SumKind, gap: int, sign: Sign) -> Hashable:
    """The id of the target that puts a sign in a gap."""
    return (("sign", gap), sign) if has_sign_pad(kind) else ("sign", gap)


def only_adds_to(draft: Draft, made: Sum) -> bool:
    """Whether a sum can take the draft's place with nothing that the player built being lost."""
    if draft.sum:
        return draft.sum == made
    return _dice_kept(draft, made) == len(draft.picked)


def _dice_kept(draft: Draft, made: Sum) -> int:
    faces = tuple(draft.dice[place] for place in draft.picked)
    return max(count for count in range(len(faces) + 1) if faces[:count] == made.faces[:count])


@lru_cache(maxsize=8)
def _sums_making(dice: Dice, number: int, kind: SumKind) -> tuple[Sum, ...]:
    every = (
        Sum.of(faces, signs)
        for count in range(kind.fewest_dice, kind.most_dice + 1)
        for signs in product(kind.signs, repeat=count - 1)
        for faces in dict.fromkeys(permutations(dice, count))
    )
    right = (made for made in every if made.total == number and not kind.refusal(made))
    smooth = (made for made in right if made.is_whole and not made.dips)
    return (simplest_sum(dice, number, kind), *smooth)
