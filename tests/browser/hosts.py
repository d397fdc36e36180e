"""A small server with the habits of real hosts. The site is in its folder `maze`."""

import gzip
import json
import mimetypes
import re
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from urllib.parse import urlsplit

KNOWN_ENDINGS = {".html", ".css", ".js", ".json", ".txt", ".png", ".svg", ".bin"}


class Plain(BaseHTTPRequestHandler):
    files = policy = None

    def do_GET(self):
        self.answer(urlsplit(self.path).path)

    def answer(self, path):
        name = path.removeprefix("/maze/") or "index.html"
        if name not in self.files:
            self.send_error(404)
            return
        self.send_response(200)
        for header in self.headers_for(name).items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(self.files[name])

    def headers_for(self, name):
        headers = {"Content-Length": len(self.files[name]), "X-Content-Type-Options": "nosniff"}
        headers["Content-Type"] = mimetypes.guess_type(name)[0] or "application/octet-stream"
        return headers | ({"Content-Security-Policy": self.policy} if self.policy else {})

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, *_):
        pass


class LabelsGzip(Plain):
    """As itch.io, and Apache with mod_mime_magic."""

    def headers_for(self, name):
        is_gzip = self.files[name].startswith(b"\x1f\x8b")
        return super().headers_for(name) | ({"Content-Encoding": "gzip"} if is_gzip else {})


class DropsSlash(Plain):
    """As `npx serve`: pages have neither an ending nor a last slash."""

    def answer(self, path):
        if path.endswith((".html", "/")):
            self.send_response(301)
            self.send_header("Location", path.removesuffix(".html").removesuffix("index").rstrip("/"))
            self.end_headers()
        else:
            super().answer("/maze/" if path == "/maze" else path if "." in path else f"{path}.html")


class RefusesEndings(Plain):
    """As IIS."""

    def answer(self, path):
        super().answer(
            path if path.endswith("/") or PurePosixPath(path).suffix in KNOWN_ENDINGS else "refused"
        )


@contextmanager
def host(habits, files, policy=None):
    """Give the site's address."""
    handler = type("Handler", (habits,), {"files": files, "policy": policy})
    with type("Server", (ThreadingHTTPServer,), {"request_queue_size": 128})(
        ("127.0.0.1", 0), handler
    ) as server:
        threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.05}, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/maze/"
        finally:
            server.shutdown()


def gzipped(files):
    """The files as a host that compresses sends them, to be served by LabelsGzip."""
    return {name: gzip.compress(data, 6) for name, data in files.items()}


def name_in(site, request):
    """The file of the site that a request asks for."""
    return re.split("[?#]", request.url)[0].removeprefix(site) or "index.html"


def engine_of(files):
    site = re.search(r'<script id="site"[^>]*>(.*?)</script>', files["index.html"].decode())
    return json.loads(site[1])["engine"]


def offline_copy(files):
    """All that a visitor downloads without asking for a PDF or the manual."""
    optional = json.loads(re.search(rb'"optional":(\[.*?])', files["offline.js"])[1])
    return {name: data for name, data in files.items() if name not in optional}
