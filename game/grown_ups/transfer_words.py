"""What is said of the files that are exported, brought in or exchanged."""

from collections.abc import Sequence

from game.language.messages import Text, listed, msg, plural
from game.saves.transfer.bundles import Contents

NAMES_TOLD = 3


def some_of(names: Sequence[Text]) -> Text:
    told = list(names[:NAMES_TOLD])
    if more := len(names) - len(told):
        told.append(plural("{count} other", "{count} others", more))
    return listed(told)


def left_out(faults: Sequence[tuple[str, Text]]) -> Text:
    if not faults:
        return ""
    file, cause = faults[0]
    return plural(
        "{count} file is left out, {file}: {cause}",
        "{count:,} files are left out, such as {file}: {cause}",
        len(faults),
        file=file,
        cause=cause,
    )


def tell_contents(contents: Contents) -> Text:
    return msg("It holds {things}.", things=tell_things(contents))


def tell_things(contents: Contents) -> Text:
    counted = (
        plural("{count:,} player", "{count:,} players", contents.players),
        plural("{count:,} game", "{count:,} games", contents.games),
        plural("{count} star", "{count} stars", contents.stars),
        plural("{count:,} practice sum", "{count:,} practice sums", contents.sums),
        plural("{count} board", "{count} boards", contents.boards),
    )
    return listed([told for told, count in zip(counted, contents, strict=True) if count])
