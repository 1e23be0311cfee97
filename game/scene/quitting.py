"""Quitting, which asks first if it would lose anything."""

from game.language.messages import Text, msg, sentences
from game.scene.base import Services
from game.scene.dialog import Answer, Dialog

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


def ask_to_quit(services: Services) -> None:
    board = BOARD_UNSAVED if services.has_unsaved_work else ""
    files = "" if services.store.save_all() else FILES_UNSAVED
    if board or files:
        services.stack.push(QuitQuestion(services, sentences(board, files)))
    else:
        services.quit()


def close_window(services: Services) -> None:
    """Closing again does not answer the question, since that may be a held key or idle clicking."""
    if not isinstance(services.stack.top, QuitQuestion):
        ask_to_quit(services)


def quit_once_saved(services: Services) -> None:
    """Saving goes on behind the question. Once it succeeds, there is nothing left to ask."""
    is_asking = isinstance(services.stack.top, QuitQuestion)
    if is_asking and not (services.has_unsaved_work or services.store.has_unsaved):
        services.quit()
