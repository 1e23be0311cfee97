"""Making the report's PDF files, and handing them over."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from game.engine.tasks import Script, Thinking
from game.grown_ups.report.class_sheet import class_sheet
from game.grown_ups.report.home_sheet import home_sheets
from game.grown_ups.report.marks import Pupil
from game.language.messages import Message, Text
from game.paper import Pdf
from game.paper.page import Paper
from game.saves.own_files import CLASS_SHEET, SHEETS_FOR_HOME
from game.scene.base import Services
from game.scene.files import for_file_name, ready_to_print, show_pdf


def print_for_home(services: Services, pupils: Sequence[Pupil]) -> Script:
    whose = pupils[0].name if len(pupils) == 1 else ""
    return _print(services, SHEETS_FOR_HOME, whose, partial(home_sheets, pupils))


def print_class(services: Services, pupils: Sequence[Pupil], group: str, heading: Text) -> Script:
    return _print(services, CLASS_SHEET, group, partial(class_sheet, pupils, heading))


def _print(
    services: Services, title: Message, whose: str, write: Callable[[Paper, date], Thinking[Pdf]]
) -> Script:
    if not (yield from ready_to_print(services)):
        return
    pdf = yield from write(Paper(services.store.settings.paper, services.language), date.today())
    # The title comes first, since erasing knows these files by it.
    name = f"{title.in_words(services.language)} {for_file_name(whose) if whose else ''}".strip()
    show_pdf(services, name, pdf.data, pdf.warning)
