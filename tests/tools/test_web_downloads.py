"""What the browser build takes from others, and the words that it gives the page."""

import re
from zipfile import ZipFile

import pytest

from tools.dev import ROOT, requirements
from tools.web import downloads
from tools.web.words import page_words


def test_a_download_with_another_checksum_is_refused_and_deleted(tmp_path, monkeypatch):
    monkeypatch.setattr(downloads, "CACHE", tmp_path)
    wheel = tmp_path / f"pydyf-{downloads.PYDYF.version}-py3-none-any.whl"
    ZipFile(wheel, "w").close()
    with pytest.raises(SystemExit, match="checksum"):
        downloads.files_of(downloads.PYDYF)
    assert not wheel.exists()


def test_the_site_has_every_dependency_that_is_not_the_desktops():
    needed = {re.split("[<>=; ]", line)[0] for line in requirements([])["game"]}
    for_the_desktop = {"pygame-ce", "platformdirs", "prismatoid"}
    assert needed - for_the_desktop == {wheel.name for wheel in downloads.WHEELS}


def test_the_page_is_type_checked_against_the_pyodide_that_it_runs():
    package = (ROOT / "web" / "package.json").read_text(encoding="utf-8")
    assert f'"pyodide": "{downloads.PYODIDE_VERSION}"' in package


def test_every_word_that_the_page_asks_for_is_written_out():
    scripts = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("web/host/*.js"))
    asked = set(re.findall(r'(?:drawCurtain\(|worded\("\w+", )"(\w+)"', scripts))
    assert asked
    assert all(asked <= words.keys() for words in page_words().values())
