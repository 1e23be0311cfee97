"""What makes an export of everybody a backup: the saved boards, and the guest's work."""

from dataclasses import replace

from game.players.progress import Progress
from game.rules.cards import cards_from_text, cards_to_text
from game.rules.tables import TABLES
from game.saves.preferences import boards_beyond
from game.saves.store import Store
from game.saves.transfer.bundles import GUEST, Bundle, Contents
from game.saves.transfer.exchange import take_progress


def add_boards_and_guest(store: Store, bundle: Bundle) -> None:
    store.reload_boards()
    bundle.boards = store.boards
    if store.visit.guest_has_played:
        bundle.progress[GUEST] = store.players.progress(None)
        bundle.guest_table = store.visit.guests_table_key
        bundle.guest_cards = store.settings.guest_cards


def restore_boards(store: Store, bundle: Bundle) -> int:
    """Gives how many are new. One whose name is taken here gets a number."""
    store.reload_boards()
    if new := boards_beyond(store.boards, bundle.boards):
        store.save_boards(new)
    return len(new)


def has_news_for_the_guest(store: Store, bundle: Bundle) -> bool:
    """Never on a shared computer, where each guest is somebody else."""
    news = bundle.progress.get(GUEST, Progress()).beyond(store.players.progress(None))
    return news != Progress() and not store.settings.shared


def restore_guest(store: Store, bundle: Bundle) -> Contents:
    """Gives what is new. A level or cards that were chosen here stay."""
    settings = store.settings
    if not store.visit.guests_table_key and bundle.guest_table in TABLES:
        settings = replace(settings, guest_table=bundle.guest_table)
    cards = cards_from_text(settings.guest_cards or bundle.guest_cards)
    store.settings = replace(settings, guest_cards=cards_to_text(cards))
    return take_progress(store.players, None, bundle.progress[GUEST])
