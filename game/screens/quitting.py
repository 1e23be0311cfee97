"""Quitting, which asks first if it would lose anything."""

from game.language.messages import Text, msg, sentences
from game.screens.base import Services
from game.screens.dialog import Answer, Dialog

SECOND_THOUGHT_SECONDS = 1.5  # a close that comes sooner is a double click or a held key

BOARD_UNSAVED = msg("Your board has not been saved, so its numbers would be lost.")
FILES_UNSAVED = msg(
    "Your latest moves or settings could not be saved, and would be lost. Is the disk full, or a "
    "USB stick out? The game keeps trying."
)


class QuitQuestion(Dialog):
    def __init__(self, services: Services, text: Text) -> None:
        stay = msg("Keep working") if services.has_unsaved_work else msg("Stay")
        answers = (
            Answer("keep", stay),
            Answer("confirm", msg("Quit"), services.quit, destroys=True),
        )
        super().__init__(services, msg("Quit the game?"), text, answers)
        self.seconds_since_close = 0.0


def ask_to_quit(services: Services) -> None:
    board = BOARD_UNSAVED if services.has_unsaved_work else ""
    files = "" if services.store.save_all() else FILES_UNSAVED
    if board or files:
        services.stack.push(QuitQuestion(services, sentences(board, files)))
    else:
        services.quit()


def close_window(services: Services) -> None:
    """Closing again over the question quits, so that the window never refuses to go."""
    question = services.stack.top
    if not isinstance(question, QuitQuestion):
        ask_to_quit(services)
    elif question.seconds_since_close > SECOND_THOUGHT_SECONDS:
        services.quit()
    else:
        question.seconds_since_close = 0.0


def tick(services: Services, seconds: float) -> None:
    """Saving goes on behind the question. Once it succeeds, there is nothing left to ask."""
    if isinstance(question := services.stack.top, QuitQuestion):
        question.seconds_since_close += seconds
        if not (services.has_unsaved_work or services.store.has_unsaved):
            services.quit()
