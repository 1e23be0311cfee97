import pytest

from game.ai.territory import expert


@pytest.fixture
def hasty(monkeypatch):
    """Territory's Expert on a small budget, for tests that play or review whole games."""
    monkeypatch.setattr(expert, "VISITS", 16)
    monkeypatch.setattr(expert, "EXACT_SQUARES", 4)
