"""Dates in words. `strftime` knows only the system's language, and not its grammar."""

from datetime import date, datetime

from game.language.messages import Message, msg

_SHORT_DAYS = (
    *(msg("{day} Jan"), msg("{day} Feb"), msg("{day} Mar"), msg("{day} Apr")),
    *(msg("{day} May"), msg("{day} Jun"), msg("{day} Jul"), msg("{day} Aug")),
    *(msg("{day} Sep"), msg("{day} Oct"), msg("{day} Nov"), msg("{day} Dec")),
)


def day_and_month(day: date) -> Message:
    return _SHORT_DAYS[day.month - 1].filled(day=day.day)


def date_and_time(moment: datetime) -> Message:
    # Translators: {day} is a day with its month, as in "25 Dec 2026, 14:30".
    told = msg("{day} {year}, {time}")
    return told.filled(day=day_and_month(moment), year=moment.year, time=f"{moment:%H:%M}")


def local_time(moment: datetime) -> datetime:
    """By this computer's clock."""
    try:
        return moment.astimezone()
    except (OSError, OverflowError):  # Windows knows no local time for the first hours of 1970
        return moment
