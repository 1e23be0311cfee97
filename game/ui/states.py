"""What a target shows by its look alone, in words. Each is said after a label: "Music, off"."""

from game.language.messages import Text, msg, plural

# Translators: said after the name of a switch.
ON = msg("on")
# Translators: said after the name of a switch.
OFF = msg("off")
# Translators: said after the name of the one that is picked, out of several.
IS_CHOSEN = msg("chosen")
# Translators: said of a square or a space that the game has lit up.
LIT = msg("lit")
# Translators: said of a stop on the Journey, or a hat, that is still to be earned.
LOCKED = msg("locked")
# Translators: said of a text field or a square with nothing in it.
EMPTY = msg("empty")


def count_stars(count: int) -> Text:
    return plural("{count} star", "{count} stars", count)
