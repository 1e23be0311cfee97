import os
import shutil
import threading
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.in_browser.driver import Device
from tests.in_browser.web_host import PLAIN_NAME, WebHost
from tools.web.chromium import launch_options
from tools.web.server import address_of, server_for
from tools.web.site import build

SITE_VARIABLE = "ROLL_AND_CLAIM_SITE"  # a site that is built already, such as dist/web
FOLDER = "school/games/dice/"


@contextmanager
def hosted(site, root):
    """Serves a copy of the site from `root / FOLDER`, and gives its address."""
    shutil.copytree(site, root / FOLDER)
    with server_for(root) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield address_of(server) + FOLDER
        server.shutdown()


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    if given := os.environ.get(SITE_VARIABLE):
        return Path(given)
    folder = tmp_path_factory.mktemp("site")
    build(folder)
    return folder


@pytest.fixture(scope="session")
def address(site, tmp_path_factory):
    with hosted(site, tmp_path_factory.mktemp("host")) as address:
        yield address


@pytest.fixture(scope="session")
def files(site):
    paths = filter(Path.is_file, site.rglob("*"))
    return {path.relative_to(site).as_posix(): path.read_bytes() for path in paths}


@pytest.fixture
def host():
    """An empty one, for a test that changes or breaks what is served."""
    with WebHost() as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        yield host
        host.let_go.set()
        host.shutdown()


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**launch_options(PLAIN_NAME))


@pytest.fixture
def new_device(chromium, address):
    """Takes another address, or the options of a Playwright context. Any fault fails the test."""
    devices = []

    def make(address=address, **options):
        devices.append(Device(chromium, address, **options))
        return devices[-1]

    yield make
    for device in devices:
        device.context.close()
    assert [fault for device in devices for fault in device.faults] == []


@pytest.fixture
def device(new_device):
    return new_device()


@pytest.fixture
def tab(device):
    """The menu, on a first visit."""
    return device.open()
