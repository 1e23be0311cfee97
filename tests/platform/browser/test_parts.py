"""The browser's storage, keys and painter."""

import json
from unittest.mock import Mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.language.scripts.direction import isolated, with_sums_isolated
from game.platform.browser.input import input_for
from game.platform.browser.painter import Painter
from game.platform.browser.storage import BrowserStorage
from game.platform.desktop.storage import DiskStorage
from game.platform.input import Key
from game.platform.strokes import ART_BOX, OPAQUE, Drawing, Lettering


def test_storage_ends_up_as_a_disk_does_and_is_the_same_after_a_reload(database, tmp_path):
    disk, kept = DiskStorage(tmp_path), BrowserStorage(database)
    for storage in (disk, kept):
        storage.write("a", b"12345")
        storage.append("a", b"6")
        storage.set_changed("a", 5_000_000_000)
        storage.rename("a", "b")
        storage.write("c", b"")
        storage.remove("c")
        storage.remove("c")
        with pytest.raises(FileNotFoundError):
            storage.read("a", 9)
    reloaded = BrowserStorage(database)
    for storage in (disk, kept, reloaded):
        assert [info[:3] for info in storage.listing()] == [(5_000_000_000, "b", 6)]
        assert storage.read("b", 5) == b"12345"


def test_files_sort_as_they_were_written_however_coarse_the_clock(database, monkeypatch):
    monkeypatch.setattr("time.time_ns", lambda: 10**18)
    storage = BrowserStorage(database)
    for name in "cab":
        storage.write(name, b"")
    assert [info.name for info in sorted(storage.listing())] == ["c", "a", "b"]


@pytest.mark.parametrize(
    ("typed", "place", "is_command", "with_shift", "key"),
    [
        ("Tab", "Tab", False, True, Key("shift+tab")),
        (" ", "Space", False, False, Key("space")),
        ("H", "KeyH", False, True, Key("h")),
        ("я", "KeyZ", True, False, Key("ctrl+z")),
        ("é", "Digit2", False, False, Key("é", digit="2")),
        ("+", "Digit1", False, True, Key("+")),
        ("٣", "Digit3", False, False, Key("3")),
        ("End", "Numpad1", False, False, Key("1")),
        ("Shift", "ShiftLeft", False, True, None),
    ],
)
def test_keys_are_named_as_on_the_desktop(typed, place, is_command, with_shift, key):
    assert input_for(["key", typed, place, is_command, with_shift, False]) == key


SIZE = (6, 6)
_areas = st.tuples(*[st.integers(0, 3)] * 2, *[st.integers(1, 3)] * 2)
_frames = st.lists(
    st.tuples(_areas, st.sampled_from(["#f00", "#0f0"]), st.just(OPAQUE)), max_size=4
)


class Canvas:
    def __init__(self):
        self.strokes, self.brushes = [], {}

    def paint(self, sent):
        frame = json.loads(sent)
        self.brushes |= dict(frame["made"])
        self.strokes = [
            self.strokes[told] if isinstance(told, int) else (told[:4], self.brushes[told[4]])
            for told in frame["strokes"]
        ]


@given(_frames, _frames, _frames, _frames)
def test_telling_only_the_changes_gives_the_whole_frame(start, old, new, end):
    patched, whole = Canvas(), Canvas()
    painter = Painter(patched, Mock())
    painter.paint(SIZE, start + old + end, 0)
    painter.paint(SIZE, start + new + end, 0)
    Painter(whole, Mock()).paint(SIZE, start + new + end, 0)
    assert patched.strokes == whole.strokes


def test_the_page_is_told_to_drop_the_images_longest_unused():
    page = Mock()
    painter, dropped = Painter(page, Mock()), []
    for number in range(5):
        drawing = Drawing(f"<g id='{number}'/>", ART_BOX, (1100, 1000))
        painter.paint(SIZE, [((0, 0, *SIZE), drawing, OPAQUE)], 0)
        dropped += json.loads(page.paint.call_args[0][0])["dropped"]
    assert dropped == [1, 2]  # and not 0, the table, which every frame uses


def test_a_line_of_arabic_reaches_the_page_in_the_order_seen_since_webkit_ignores_isolates():
    page, fonts = Mock(), Mock(ascent=lambda *_: 8)
    line = isolated(with_sums_isolated("Mia جمعت 6 − 2."), from_right=True)
    Painter(page, fonts).paint(
        SIZE, [((0, 0, *SIZE), Lettering(line, 9, False, "#fff"), OPAQUE)], 0
    )
    _, (_, pieces, *_) = json.loads(page.paint.call_args[0][0])["made"][-1]
    seen = "".join(text[::-1] if direction == "rtl" else text for text, direction in pieces)
    assert seen == f".6 − 2 {'جمعت'[::-1]} Mia"
