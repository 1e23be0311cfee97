"""What GitHub's workflows must keep to. `actionlint` checks their syntax."""

import os
import re
import subprocess
import tarfile

import pytest

from tools.dev import ROOT

WORKFLOW = (ROOT / ".github" / "workflows" / "build.yml").read_text(encoding="utf-8")
PAGES = (ROOT / ".github" / "workflows" / "pages.yml").read_text(encoding="utf-8")


def test_no_runner_is_one_that_will_be_retired():
    runners = re.findall(r"\b(?:ubuntu|windows|macos)-[\w.]+", WORKFLOW)
    assert sorted(runners) == ["macos-latest", "ubuntu-latest", "windows-latest"]


def test_linux_is_built_with_the_glibc_that_the_manual_names():
    [image] = re.findall(r"container: (python:\S+)", WORKFLOW)
    page = ROOT / "docs" / "developers" / "building.md"
    assert f"`{image}`" in page.read_text(encoding="utf-8")


@pytest.mark.skipif(os.name == "nt", reason="Windows has no permission to execute")
def test_the_uploaded_game_can_still_be_run(tmp_path):
    game = tmp_path / "dist" / "release" / "1.0-linux" / "roll-and-claim"
    game.parent.mkdir(parents=True)
    game.touch()
    game.chmod(0o755)
    [command] = re.findall(r"run: (tar .*)", WORKFLOW)
    subprocess.run(command.split(), cwd=tmp_path, check=True)
    [uploaded] = re.findall(r"path: .*'Windows' && '\S+' \|\| '(\S+)'", WORKFLOW)
    with tarfile.open(tmp_path / uploaded) as archive:
        assert archive.getmember("./1.0-linux/roll-and-claim").mode == 0o755


def test_the_site_is_published_only_on_request_by_a_job_that_runs_none_of_the_project():
    building, publishing = PAGES.split("\n  publish:\n")
    assert "\non: workflow_dispatch\n" in building
    assert ": write" not in building + WORKFLOW
    assert re.findall(r"(\S+): write", publishing) == ["pages", "id-token"]
    assert re.findall(r"(?:uses|run): ([^@\n]+)", publishing) == ["actions/deploy-pages"]
