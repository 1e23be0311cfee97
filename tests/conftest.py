import os

import pytest
from hypothesis import settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=40)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """No test may touch the real games of whoever runs it."""
    folder = tmp_path / "data"
    monkeypatch.setenv("ROLL_AND_CLAIM_HOME", str(folder))
    return folder
