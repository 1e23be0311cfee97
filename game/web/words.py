"""What the page itself shows, with no Python running. The build puts these in `index.html`."""

from game.language.messages import msg

PAGE_WORDS = {
    "loading": msg("Loading the game…"),
    "tooOld": msg("This browser is too old for the game. Update it, or use another one."),
    "noScript": msg("The game needs JavaScript. Switch it on in the browser’s settings."),
    "notServed": msg("The game cannot start from a file. Put its folder on a web host."),
    "notFetched": msg("The game could not be downloaded. Check the internet connection."),
    "notStarted": msg("The game could not start in this browser."),
    "stopped": msg("Something went wrong in the game, and it was not your fault."),
    "barred": msg("The site around the game does not let it start."),
    "ownTab": msg("Open the game in a tab of its own"),
    "copyAddress": msg("Copy this address into a new tab:"),
    "retry": msg("Try it again"),
    "otherTab": msg("The game is open in another tab or window. Close that one to play here."),
    "upright": msg("Turn the screen sideways to play."),
    "pasteHere": msg("This browser wants you to paste into this box."),
    "cancel": msg("Cancel"),
    "playUpright": msg("Play like this"),
}
