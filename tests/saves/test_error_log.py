import sys

from game.saves.error_log import LOG_FILE, LOG_LIMIT
from tests.saves.games import new_store


def test_a_traceback_goes_to_the_log_and_to_stderr(data_folder, capsys):
    try:
        int("Zoë")
    except ValueError as error:
        new_store().log_error(error)
    for report in ((data_folder / LOG_FILE).read_text("utf-8"), capsys.readouterr().err):
        assert "Traceback" in report
        assert "Zoë" in report


def test_the_log_drops_its_oldest_entries_and_needs_no_stderr(data_folder, monkeypatch):
    monkeypatch.setattr(sys, "stderr", None)
    for word in ("first", "second", "third"):
        new_store().log_error(ValueError(f"{word} \ud800".ljust(LOG_LIMIT * 2 // 5)))
    log = (data_folder / LOG_FILE).read_bytes()
    assert len(log) <= LOG_LIMIT
    assert [word in log for word in (b"first", b"second", b"third")] == [False, True, True]


def test_stderr_still_hears_when_the_log_cannot_be_written(failing_disk, capsys):
    with failing_disk("read-only"):
        new_store().log_error(ValueError("trouble"))
    assert "trouble" in capsys.readouterr().err
