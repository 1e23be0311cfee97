"""The ways to divide: sharing between a few plates, and making groups."""

from game.language.messages import msg, plural, sentences
from game.rules.sums import Sign, Sum, fact
from game.sums.coach.pictures import (
    HANDFUL,
    TEN,
    Counter,
    Look,
    Mat,
    Picture,
    Stage,
    Tag,
    counted_aloud,
    run,
    size_tag,
    told,
)

MOST_PLATES = 3


def way_to_divide(made: Sum) -> Picture:
    return _share(made) if made.faces[1] <= MOST_PLATES else _group(made)


def _share(made: Sum) -> Picture:
    whole, plates = made.faces
    rounds = _rounds(made.total) if plates > 1 else [whole]
    how = msg("Tap the pile, and share out {left} fairly.", left=whole)
    said = counted_aloud(how, rounds, msg("{numbers}. How many are on each plate?"))
    stages = []
    for each, words in zip([0, *rounds], said, strict=True):
        dealt = [Counter(1 + n % plates, n // plates, Look.SECOND) for n in range(each * plates)]
        tags = [size_tag(range(plate, len(dealt), plates)) for plate in range(plates) if each]
        stages.append(Stage(words, _with_pile(dealt, whole), range(len(dealt), whole), tags))
    return Picture(made, msg("Share them out"), Mat.PLATES, stages, is_counted=True)


def _group(made: Sum) -> Picture:
    whole, size = made.faces
    how = msg("How many groups of {right} are in {left}?", left=whole, right=size)
    stages = [Stage(how, _with_pile([], whole), range(whole))]
    for groups in _rounds(made.total):
        used = fact(groups, Sign.TIMES, size)
        dealt = [Counter(1 + n // size, n % size, Look.SECOND) for n in range(used.total)]
        pile = range(used.total, whole)
        then = msg("That leaves {rest}.", rest=len(pile)) if pile else msg("How many groups?")
        tag = Tag(plural("{count} group", "{count} groups", groups), range(used.total))
        words = sentences(told(used), then)
        stages.append(Stage(words, _with_pile(dealt, whole), pile, [tag], [used]))
    return Picture(made, msg("Make groups of {right}", right=size), Mat.GROUPS, stages)


def _rounds(count: int) -> list[int]:
    """How far each tap goes. Where ones would take too many, ten or five go at once."""
    leaps = [leap for leap in (TEN, TEN + HANDFUL) if leap < count]
    leaps = leaps or [HANDFUL] * (count > HANDFUL)
    if count % HANDFUL == 0 and leaps:
        return [*leaps, count]
    return [*leaps, *range(max(leaps, default=0) + 1, count + 1)]


def _with_pile(dealt: list[Counter], whole: int) -> list[Counter]:
    """The pile is used from its end."""
    return dealt + run(whole - len(dealt), Look.FIRST)[::-1]
