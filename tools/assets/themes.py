"""The themes, as written music. All keep to the white keys, so that the effects agree with them.

A bar is its chord and its steps. A step is a note, a dash that holds the last, or a dot for a rest.
In an accompaniment, digits stand for the chord's notes, counted upwards from 0.
"""

from dataclasses import dataclass
from enum import IntEnum

from game.engine.computer import Level


class Instrument(IntEnum):
    """General MIDI's programs."""

    PIANO = 0
    CELESTA = 8
    VIBRAPHONE = 11
    MARIMBA = 12
    HARMONICA = 22
    GUITAR = 24
    STEEL_GUITAR = 25
    JAZZ_GUITAR = 26
    DOUBLE_BASS = 32
    PIZZICATO = 45
    HARP = 46
    STRINGS = 48
    TUBA = 58
    HORN = 60
    OBOE = 68
    BASSOON = 70
    CLARINET = 71
    FLUTE = 73
    RECORDER = 74
    PAN_FLUTE = 75
    OCARINA = 79
    BANJO = 105
    KALIMBA = 108
    FIDDLE = 110
    STEEL_DRUM = 114


@dataclass(frozen=True)
class Theme:
    steps_a_minute: int
    singers: tuple[Instrument, Instrument]  # of the tune's first half, and of its second
    chords: tuple[Instrument, str]
    bass: tuple[Instrument, str]
    drums: str  # by the letters in `arranging.DRUMS`
    tune: str
    swing: float = 0  # the share of a step by which every second one is late


THEMES: dict[str, Theme] = {
    "menu": Theme(
        216,
        (Instrument.MARIMBA, Instrument.FLUTE),
        (Instrument.GUITAR, "012 - 012 123 . 123 012 -"),
        (Instrument.DOUBLE_BASS, "0 - - . 2 - 0 ."),
        "k . s s k . s .",
        """
        C  G4 . C5 D5 E5 - G5 -  | F  A5 - G5 F5 A5 - - .
        C  G5 - E5 C5 E5 - G5 -  | G  D5 - - - G4 - - .
        C  G4 . C5 D5 E5 - G5 -  | F  A5 - G5 F5 A5 - C6 -
        G7 B5 - G5 . D5 E5 F5 D5 | C  C5 - - - - - . .
        F  A4 - C5 - F5 - - E5   | C  E5 - C5 - G4 - - .
        Dm F4 - A4 - D5 - - C5   | G  B4 - D5 - G5 - - .
        Am A5 - - G5 E5 - C5 -   | F  F5 - - E5 C5 - A4 -
        G  G4 A4 B4 C5 D5 - B4 - | C  C5 - - - . . . .
        """,
    ),
    # A barn dance.
    Level.CHICK: Theme(
        216,
        (Instrument.OCARINA, Instrument.HARMONICA),
        (Instrument.BANJO, ". . 012 . . . 012 123"),
        (Instrument.TUBA, "0 - . . 2 - . ."),
        "w . . . W . . .",
        """
        C  E5 . E5 . G5 - E5 .   | C  C5 D5 E5 . C5 - . .
        F  F5 . F5 . A5 - F5 .   | C  E5 F5 G5 . E5 - . .
        C  E5 . E5 . G5 - E5 .   | Am C5 D5 E5 . A4 - . .
        G7 D5 . D5 . G4 A4 B4 .  | C  C5 - - - . . . .
        F  A4 - - C5 F5 - C5 -   | C  E5 - - C5 G4 - - .
        G  B4 - - C5 D5 - G4 -   | C  E5 - D5 - C5 - - .
        F  A4 - - C5 F5 - A5 -   | C  G5 - - E5 C5 - - .
        G7 D5 - F5 - D5 - B4 -   | C  C5 - - - . . . .
        """,
    ),
    # Hopping from leaf to leaf.
    Level.FROG: Theme(
        192,
        (Instrument.BASSOON, Instrument.MARIMBA),
        (Instrument.KALIMBA, ". 2 3 . . 4 3 ."),
        (Instrument.DOUBLE_BASS, "0 - . . 2 - . 0"),
        ". . W . . . W w",
        """
        C  C3 . G3 . E3 G3 C4 .  | Am A3 . E3 . A3 - . .
        F  F3 . C4 . A3 C4 F4 .  | G  D4 . B3 . G3 - . .
        C  C3 . G3 . E3 G3 C4 .  | Am E4 . C4 . A3 - . .
        G7 G3 A3 B3 . D4 . B3 .  | C  C4 . G3 . C3 - . .
        F  A5 . . F5 C5 . F5 .   | C  G5 . . E5 C5 - . .
        Dm F5 . . D5 A4 . D5 .   | Am E5 . . C5 A4 - . .
        F  A4 C5 F5 . A5 . F5 .  | C  G5 . E5 . C5 . E5 .
        G7 D5 . G5 . F5 . B4 .   | C  C5 . G4 . C5 - . .
        """,
        swing=0.25,
    ),
    # A waltz among the flowers.
    Level.RABBIT: Theme(
        198,
        (Instrument.FLUTE, Instrument.VIBRAPHONE),
        (Instrument.HARP, "0 1 2 3 2 1"),
        (Instrument.PIZZICATO, "0 - - - . ."),
        ". . s . s .",
        """
        C  E5 - G5 - C6 -   | Em B5 - - - G5 -  | F  A5 - F5 G5 A5 - | C  G5 - - - . .
        Dm F5 - D5 E5 F5 -  | Am E5 - - - C5 -  | G  D5 - G5 - B4 -  | C  C5 - - - . .
        F  A5 - A5 B5 C6 -  | C  G5 - E5 - G5 - | Dm F5 - F5 G5 A5 - | G  D5 - - - G5 -
        C  E5 - G5 - C6 -   | F  C6 - - B5 A5 - | G7 G5 - F5 - D5 -  | C  C5 - - - . .
        """,
    ),
    # A stroll over the roofs at dusk.
    Level.CAT: Theme(
        200,
        (Instrument.CLARINET, Instrument.VIBRAPHONE),
        (Instrument.JAZZ_GUITAR, "012 - . 123 . . . ."),
        (Instrument.DOUBLE_BASS, "0 - 1 - 2 - 1 -"),
        "h . h h h . h h",
        """
        C   E4 G4 . A4 C5 - . .  | Am7 C5 A4 . G4 E4 - . .
        Dm7 F4 A4 . C5 D5 - C5 A4 | G7  B4 - - G4 . . . .
        C   E4 G4 . A4 C5 - . .  | Am7 E5 D5 C5 A4 C5 - . .
        G7  D5 - B4 G4 F4 - D4 - | C   E4 - - C4 . . . .
        F   A5 - - F5 . . C5 D5  | Em7 E5 - - B4 . . G4 B4
        Dm7 D5 - F5 A5 . F5 D5 . | Am7 E5 - - C5 . . . .
        F   A5 - - F5 . . C5 D5  | Em7 E5 - G5 E5 . D5 B4 .
        G7  D5 - F5 D5 B4 - G4 - | C   C5 - - - . . . .
        """,
        swing=0.3,
    ),
    # A jig round the campfire, on D.
    Level.FOX: Theme(
        204,
        (Instrument.RECORDER, Instrument.FIDDLE),
        (Instrument.STEEL_GUITAR, "0 1 2 3 2 1"),
        (Instrument.DOUBLE_BASS, "0 - . 2 - ."),
        "l . . c . c",
        """
        Dm D5 - E5 F5 - D5  | C  E5 - C5 G5 - .  | Dm F5 - G5 A5 - F5 | G  G5 - B5 D5 - .
        Dm D5 - E5 F5 - A5  | C  G5 - E5 C5 - .  | Am E5 D5 C5 A4 - C5 | Dm D5 - - - . .
        F  A4 - C5 F5 - E5  | C  E5 - C5 G4 - .  | G  B4 - D5 G5 - D5 | Dm F5 E5 D5 A4 - .
        F  A4 - C5 F5 - A5  | C  G5 - E5 C5 - .  | Am E5 D5 C5 A4 - C5 | Dm D5 - - - . .
        """,
    ),
    # A calypso on the sea bed.
    Level.OCTOPUS: Theme(
        208,
        (Instrument.STEEL_DRUM, Instrument.PAN_FLUTE),
        (Instrument.MARIMBA, ". 12 . 23 . . 12 ."),
        (Instrument.DOUBLE_BASS, "0 - - 1 - - 2 -"),
        "l s s c s s c s",
        """
        C  E5 - - G5 - - E5 .    | F  F5 - - A5 - - F5 .
        G  D5 D5 . G5 - F5 D5 .  | C  E5 - - C5 - - . .
        C  E5 - - G5 - - C6 .    | F  A5 - - F5 - - C5 .
        G7 B4 D5 . F5 - D5 B4 .  | C  C5 - - - - - . .
        Am A4 - C5 - E5 - - .    | Em G5 - - E5 B4 - - .
        F  A4 - C5 - F5 - - .    | C  E5 - - C5 G4 - - .
        Dm F5 - - A5 - - F5 .    | C  E5 - - G5 - - E5 .
        G7 D5 D5 . F5 - D5 B4 .  | C  C5 - - - . . . .
        """,
    ),
    # A lullaby under the stars.
    Level.OWL: Theme(
        156,
        (Instrument.CELESTA, Instrument.OBOE),
        (Instrument.HARP, "0 2 3 - 2 -"),
        (Instrument.STRINGS, "0 - - - - -"),
        "",
        """
        Am E5 - - - A5 -    | F  A5 - G5 - F5 - | C  E5 - - - G5 -   | G  D5 - - - . .
        Am E5 - - - A5 -    | F  C6 - B5 - A5 - | Em G5 - E5 - B4 -  | Am A4 - - - . .
        F  A4 - C5 - F5 -   | C  E5 - - D5 C5 - | Dm D5 - F5 - A4 -  | G  B4 - - - . .
        C  C5 - E5 - G5 -   | F  F5 - - E5 C5 - | G  D5 - - C5 B4 -  | C  C5 - - - . .
        """,
    ),
    # A march up to the castle: proud, and not frightening.
    Level.DRAGON: Theme(
        200,
        (Instrument.HORN, Instrument.STRINGS),
        (Instrument.PIANO, "012 . 012 012 012 . 012 ."),
        (Instrument.TUBA, "0 - - . 0 - 2 ."),
        "t . . . t . T T",
        """
        Am A3 - - E4 E4 - A4 -   | G  G4 - - D4 D4 - - .
        F  F4 - - G4 A4 - F4 -   | Am E4 - - - - - . .
        Am A3 - - E4 E4 - A4 -   | C  C5 - - B4 G4 - - .
        G  B4 - G4 - D4 - G4 -   | Am A4 - - - - - . .
        F  C5 - - - F5 - - E5    | C  E5 - - D5 C5 - G4 -
        Dm A4 - - - D5 - F5 -    | G  G5 - - - D5 - - .
        F  A5 - - G5 F5 - C5 -   | C  E5 - - F5 G5 - E5 -
        G  D5 - - C5 B4 - G4 -   | Am A4 - - - - - . .
        """,
    ),
    "rush": Theme(
        252,
        (Instrument.PIANO, Instrument.CLARINET),
        (Instrument.PIZZICATO, ". . 12 0 . . 12 ."),
        (Instrument.DOUBLE_BASS, "0 - . 0 2 - 0 ."),
        "k . h . k k h .",
        """
        Am A4 . A4 C5 . E5 - .   | Am E5 . C5 . A4 - . .
        F  A4 . A4 C5 . F5 - .   | G  D5 . B4 . G4 - . .
        Am A4 . A4 C5 . E5 - .   | C  G5 . E5 . C5 - . .
        F  A5 . G5 . F5 E5 C5 .  | G  D5 - - . G4 - . .
        C  C5 . C5 E5 . G5 - .   | G  G5 . D5 . G4 - . .
        F  C5 . C5 F5 . A5 - .   | C  G5 . E5 . C5 - . .
        Dm D5 . D5 F5 . A5 - .   | Am E5 . C5 . A4 - . .
        G  G4 . B4 . D5 . B4 .   | Am A4 - - - . . . .
        """,
    ),
}
