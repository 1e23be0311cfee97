"""Every print-out in every language."""

import pytest

from game.language.languages import LANGUAGES
from game.paper.page import PAPERS, Paper
from game.paper.sheets import LARGE_TYPE, Layout
from tests.paper import printouts
from tests.paper.proofing import SMALLEST_TYPE, faults_in


@pytest.mark.parametrize("kind", [printouts.boards, printouts.puzzles, printouts.sheets_for_home])
@pytest.mark.parametrize("size", PAPERS)
@pytest.mark.parametrize("code", LANGUAGES)
def test_all_text_is_whole_and_clear_of_all_else(code, size, kind):
    faults = {
        f"{layout}: {fault}"
        for layout, data in kind(Paper(size, LANGUAGES[code]))
        for fault in faults_in(data, LARGE_TYPE if layout is Layout.LARGE else SMALLEST_TYPE)
    }
    assert not faults, "\n".join(sorted(faults))
