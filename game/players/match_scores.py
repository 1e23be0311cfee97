"""The lasting score of matches between two players.

Each keeps a figure for each match, and the winner's is the higher. So neither holds a trace of the
other, a match counts once however its figures are merged, and removing either removes the score.
"""

from game.players.progress import Progress


def match_key(game: str, id: int | str) -> str:
    return f"matches/{game}/{id}"


def figures_after(key: str, loser: Progress) -> tuple[int, int]:
    """The winner's and the loser's. A match that is taken back and ended again changes hands."""
    lower = max(1, loser.figure(key))
    return lower + 1, lower


def matches_won(game: str, one: Progress, other: Progress) -> tuple[int, int]:
    start = match_key(game, "")
    shared = (key for key in one.figures.keys() & other.figures.keys() if key.startswith(start))
    leads = [one.figure(key) - other.figure(key) for key in shared]
    return sum(lead > 0 for lead in leads), sum(lead < 0 for lead in leads)
