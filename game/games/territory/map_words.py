"""What a map's squares are called, and what each kind means."""

from game.art.lands.terrain import terrain_of
from game.language.messages import Text, msg
from game.rules.maps import Ground

BRIDGE_JOINS = msg("A bridge joins your squares across it. Everyone can use it.")
TREASURE_COUNTS = msg("Treasure counts twice.")


def tell_square(ground: Ground, land: str, number: Text) -> Text:
    """For the ear. The `number` has its owner, if any, and is kept back where it is hidden."""
    match ground:
        case Ground.WATER:
            return terrain_of(land).name
        case Ground.BRIDGE:
            return msg("bridge")
        case Ground.TREASURE:
            # Translators: a square, as in "17 with treasure" or "Mia’s 17 with treasure".
            return msg("{number} with treasure", number=number)
    return number


def explain(ground: Ground, land: str) -> Text:
    meanings = {
        Ground.WATER: terrain_of(land).refusal,
        Ground.BRIDGE: BRIDGE_JOINS,
        Ground.TREASURE: TREASURE_COUNTS,
    }
    return meanings.get(ground, "")
