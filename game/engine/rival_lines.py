"""What the rivals say. Every line must be true in any game, short, and kind."""

from enum import Enum, auto

from game.engine.computer import Level
from game.language.messages import Text, msg


class Occasion(Enum):
    HELLO = auto()
    OWN_FEAT = auto()
    THEIR_FEAT = auto()
    SETBACK = auto()
    WON = auto()
    LOST = auto()
    DREW = auto()
    TEAM_WON = auto()
    TEAM_LOST = auto()


_ANYONE: dict[Occasion, tuple[Text, ...]] = {
    Occasion.HELLO: (msg("Let’s play!"), msg("Good to see you!")),
    Occasion.OWN_FEAT: (msg("Oh, that worked!"), msg("This is fun!")),
    Occasion.THEIR_FEAT: (msg("Well spotted!"), msg("What a move!"), msg("Nicely done!")),
    Occasion.SETBACK: (msg("Uh-oh!"),),
    Occasion.WON: (msg("Thank you for the game!"),),
    Occasion.LOST: (msg("You won! Well played!"),),
    Occasion.DREW: (msg("What a close game!"), msg("We are well matched!")),
    Occasion.TEAM_WON: (msg("We did it together!"), msg("What a team we are!")),
    Occasion.TEAM_LOST: (msg("That was a tricky one."), msg("I liked being on your team.")),
}


def _voice(
    hello: Text,
    own: tuple[Text, ...],
    theirs: tuple[Text, ...],
    setback: Text,
    won: Text,
    lost: Text,
) -> dict[Occasion, tuple[Text, ...]]:
    return {
        Occasion.HELLO: (hello,),
        Occasion.OWN_FEAT: own,
        Occasion.THEIR_FEAT: theirs,
        Occasion.SETBACK: (setback,),
        Occasion.WON: (won,),
        Occasion.LOST: (lost,),
    }


_VOICES = {
    Level.CHICK: _voice(
        hello=msg("Cheep! I’m new here."),
        own=(msg("Did I do that?"), msg("Cheep, cheep!")),
        theirs=(msg("Ooh! Teach me that!"), msg("My feathers! Wow!")),
        setback=msg("Eep!"),
        won=msg("Cheep! That was fun!"),
        lost=msg("I want to play like you!"),
    ),
    Level.FROG: _voice(
        hello=msg("Ribbit! Hop in!"),
        own=(msg("Splish, splash!"), msg("Hop, hop, hooray!")),
        theirs=(msg("What a leap!"), msg("You made a splash!")),
        setback=msg("Gulp!"),
        won=msg("Come back to my pond soon!"),
        lost=msg("You leapt right past me!"),
    ),
    Level.RABBIT: _voice(
        hello=msg("Ready, steady, go!"),
        own=(msg("Boing!"), msg("Crunchy as a carrot!")),
        theirs=(msg("My ears stood up!"), msg("I never saw that!")),
        setback=msg("Oh, my whiskers!"),
        won=msg("Phew, what a race!"),
        lost=msg("I couldn’t catch you!"),
    ),
    Level.CAT: _voice(
        hello=msg("A game? Purr-fect."),
        own=(msg("Purr, purr."), msg("Pounce!")),
        theirs=(msg("Now I’m awake!"), msg("Meow! How neat!")),
        setback=msg("Oh, my paws!"),
        won=msg("That was better than a nap!"),
        lost=msg("You’re the top cat today!"),
    ),
    Level.FOX: _voice(
        hello=msg("Show me your tricks!"),
        own=(msg("Swish goes my tail!"), msg("I sniffed that out!")),
        theirs=(msg("Ooh, crafty!"), msg("I’ll remember that!")),
        setback=msg("Oh, my tail!"),
        won=msg("I love a game with you!"),
        lost=msg("You outfoxed me!"),
    ),
    Level.OCTOPUS: _voice(
        hello=msg("Eight waves hello!"),
        own=(msg("Bubbles of joy!"), msg("Wiggle, wiggle!")),
        theirs=(msg("All my arms clap!"), msg("That made waves!")),
        setback=msg("I’m in a tangle!"),
        won=msg("Let’s shake all my hands!"),
        lost=msg("Eight cheers for you!"),
    ),
    Level.OWL: _voice(
        hello=msg("Hoo! Take your time."),
        own=(msg("Twit-twoo!"), msg("How interesting!")),
        theirs=(msg("Sharp eyes!"), msg("One for my notebook!")),
        setback=msg("Oh, my spectacles!"),
        won=msg("I learn from every game."),
        lost=msg("Today you taught me!"),
    ),
    Level.DRAGON: _voice(
        hello=msg("Welcome, brave one!"),
        own=(msg("A little puff of joy!"), msg("Ooh, treasure!")),
        theirs=(msg("Sizzling!"), msg("My scales tingle!")),
        setback=msg("Smoke and sparks!"),
        won=msg("It takes courage to play me."),
        lost=msg("You beat a dragon!"),
    ),
}


def lines_for(rival: Level, occasion: Occasion) -> tuple[Text, ...]:
    """Its own lines come twice, so that it mostly sounds like itself."""
    return (*_VOICES[rival].get(occasion, ()) * 2, *_ANYONE[occasion])
