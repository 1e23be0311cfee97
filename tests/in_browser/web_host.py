"""A web host as awkward as real ones: it asks for long caching, and can be made to fail."""

import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePath

from tools.web.server import ADDRESS

PLAIN_NAME = "school.test"  # Chromium is told that this is ADDRESS, and does not trust it as such
TYPES = {".html": "text/html", ".js": "text/javascript"}  # it has not heard of WebAssembly


class WebHost(ThreadingHTTPServer):
    def __init__(self):
        super().__init__((ADDRESS, 0), _Handler)
        self.files = {}
        self.asked = []
        self.troubles = {}  # by the end of a path: "cut", "held", "missing" or "swapped"
        self.is_down = False
        self.let_go = threading.Event()
        self.caching = "max-age=86400"

    def put(self, files, folder="dice/", name=ADDRESS):
        """In place of all that was in the folder. Gives its address."""
        kept = {path: data for path, data in self.files.items() if not path.startswith(folder)}
        self.files = kept | {folder + path: data for path, data in files.items()}
        return f"http://{name}:{self.server_port}/{folder}"


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host = self.server
        if host.is_down:
            return
        path = self.path[1:].partition("?")[0]
        path += "" if PurePath(path).suffix else "index.html"
        host.asked.append(path)
        trouble = next((kind for end, kind in host.troubles.items() if path.endswith(end)), None)
        if trouble == "missing" or path not in host.files:
            self.send_error(404)
            return
        data = b"Sign in to use this network." if trouble == "swapped" else host.files[path]
        self.send_response(200)
        self.send_header("Content-Type", TYPES.get(PurePath(path).suffix, "text/plain"))
        self.send_header("Content-Length", str(len(data)))
        self.send_header("Cache-Control", host.caching)
        self.end_headers()
        with suppress(ConnectionError):  # the tab has gone
            self.wfile.write(data[: len(data) // 2])
            if trouble == "held":
                host.let_go.wait()
            if trouble != "cut":
                self.wfile.write(data[len(data) // 2 :])

    def log_message(self, *_):
        pass
