"""The manual's links, and the files that it names, lead somewhere."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
README = ROOT / "README.md"
MANUAL = sorted((ROOT / "docs").rglob("*.md"))
PAGES = [README, ROOT / "CHANGELOG.md", *MANUAL]


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text(encoding="utf-8"))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_its_links_lead_somewhere(page):
    broken = []
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text(encoding="utf-8")):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(link)
    assert broken == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_source_files_that_it_names_exist(page):
    named = re.findall(r"`([\w/]+/(?:\w+\.(?:py|js))?)`", page.read_text(encoding="utf-8"))
    folders = (ROOT, ROOT / "game", ROOT / "tests")
    assert [name for name in named if not any((each / name).exists() for each in folders)] == []


def test_the_readme_leads_to_every_page():
    links = README.read_text(encoding="utf-8")
    assert [page for page in MANUAL if f"({page.relative_to(ROOT).as_posix()})" not in links] == []
