"""What the page itself shows, with no Python running. The build writes these to `words.js`."""

from game.language.messages import msg

PAGE_WORDS = {
    "otherTab": msg("The game is open in another tab or window. Close that one to play here."),
    "upright": msg("Turn the screen sideways to play."),
    "pasteHere": msg("This browser wants you to paste into this box."),
    "cancel": msg("Cancel"),
    "playUpright": msg("Play like this"),
}
