import errno
import os
from contextlib import contextmanager
from pathlib import Path

import pytest

from game.saves.games import in_play as saved_games
from tests.saves.games import stop_all


@pytest.fixture(autouse=True)
def _stores_end_with_their_test():
    yield
    stop_all()


@pytest.fixture
def failing_disk(monkeypatch):
    """A context in which the disk is full or read-only. Permissions would not stop root."""

    def refuse(code):
        def refusal(*_, **__):
            raise OSError(code, os.strerror(code))

        return refusal

    def open_for_reading(path, mode="r", *rest, real_open=Path.open, **options):
        return (real_open if mode == "rb" else refuse(errno.EROFS))(path, mode, *rest, **options)

    @contextmanager
    def failing(fault):
        with monkeypatch.context() as patch:
            if fault == "full":
                patch.setattr(os, "fsync", refuse(errno.ENOSPC))
            else:
                patch.setattr(Path, "open", open_for_reading)
                for change in ("mkdir", "rename", "replace", "unlink"):
                    patch.setattr(Path, change, refuse(errno.EROFS))
            yield

    return failing


@pytest.fixture
def records_read(monkeypatch):
    """A list that grows by one for each record that the store replays."""
    read, parse = [], saved_games.parse_record

    def counting_parse(data, games, date):
        read.append(data)
        return parse(data, games, date)

    monkeypatch.setattr(saved_games, "parse_record", counting_parse)
    return read
