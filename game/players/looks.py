"""What a player's die can look like, and how many stars each colour and hat asks for."""

from typing import NamedTuple

from game.language.messages import Message, msg


class Colour(NamedTuple):
    label: Message
    fill: str
    stars: int = 0


class Hat(NamedTuple):
    label: Message
    stars: int = 0


COLOURS = {
    "red": Colour(msg("Red"), "#e8453c"),
    "orange": Colour(msg("Orange"), "#ff9233"),
    "yellow": Colour(msg("Yellow"), "#ffdc4a"),
    "pink": Colour(msg("Pink"), "#ff9fcf"),
    "green": Colour(msg("Green"), "#58c84d"),
    "teal": Colour(msg("Teal"), "#27d3c3"),
    "blue": Colour(msg("Blue"), "#3f7df6"),
    "purple": Colour(msg("Purple"), "#a468ef"),
    "lime": Colour(msg("Lime"), "#c3f04a", 10),
    "sky": Colour(msg("Sky blue"), "#9fdcff", 35),
    "cocoa": Colour(msg("Cocoa"), "#b9835a", 70),
    "snow": Colour(msg("Snow"), "#f1eeff", 130),
}
HATS = {
    "none": Hat(msg("No hat")),
    "party": Hat(msg("Party hat")),
    "bow": Hat(msg("Bow")),
    "cap": Hat(msg("Cap")),
    "flower": Hat(msg("Flower")),
    "bobble": Hat(msg("Bobble hat")),
    "ears": Hat(msg("Bear ears"), 5),
    "top": Hat(msg("Top hat"), 20),
    "pirate": Hat(msg("Pirate hat"), 50),
    "horns": Hat(msg("Viking helmet"), 90),
    "wizard": Hat(msg("Wizard hat"), 145),
    "crown": Hat(msg("Crown"), 160),
}


class Look(NamedTuple):
    colour: str = "orange"
    hat: str = "none"

    def without_prizes(self) -> "Look":
        """For a player who has no stars."""
        colour = Look().colour if COLOURS[self.colour].stars else self.colour
        return Look(colour, Look().hat if HATS[self.hat].stars else self.hat)


def free_looks() -> list[Look]:
    """Those that cost no stars. Neighbours in the list differ in both colour and hat."""
    colours = [key for key, colour in COLOURS.items() if not colour.stars]
    hats = [key for key, hat in HATS.items() if not hat.stars]
    return [
        Look(colour, hats[(lap + place + 1) % len(hats)])
        for lap in range(len(hats))
        for place, colour in enumerate(colours)
    ]
