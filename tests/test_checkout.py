import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


def git(*words):
    return subprocess.run(["git", *words], cwd=ROOT, capture_output=True, check=True).stdout


@pytest.mark.skipif(not (shutil.which("git") and (ROOT / ".git").exists()), reason="It needs git")
def test_git_on_windows_changes_no_line_ends(tmp_path):
    git("-c", "core.autocrlf=true", "checkout-index", "--all", f"--prefix={tmp_path.as_posix()}/")
    for name in (".ci/run", "web/start.js", "tests/saves/test_damaged_players.py"):
        assert b"\r" not in (tmp_path / name).read_bytes()
    for fixture in filter(Path.is_file, (tmp_path / "tests/fixtures").rglob("*")):
        assert fixture.read_bytes() == (ROOT / fixture.relative_to(tmp_path)).read_bytes()
