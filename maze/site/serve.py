"""Serve the site on loopback, as plainly as any static host would."""

import mimetypes
from collections.abc import Mapping
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from urllib.parse import urlsplit

from maze.base import values
from maze.base.errors import MazeError
from maze.site.build import site_files
from maze.site.downloads import NUMPY, Log, Package
from maze.site.stock import SERVED_WEEKS

# The system's own table is wrong about these on some machines.
TYPES = {".js": "text/javascript", ".css": "text/css"}


def server_for(files: Mapping[str, bytes], port: int) -> ThreadingHTTPServer:
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            name = urlsplit(self.path).path.removeprefix("/")
            if not name or name.endswith("/"):
                name += "index.html"
            if name not in files:
                self.send_error(HTTPStatus.NOT_FOUND)
                return
            content_type = TYPES.get(PurePosixPath(name).suffix) or mimetypes.guess_type(name)[0]
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", content_type or "application/octet-stream")
            self.send_header("Content-Length", str(len(files[name])))
            self.end_headers()
            self.wfile.write(files[name])

        def handle(self) -> None:
            with suppress(ConnectionError):  # a browser that moved on
                super().handle()

        def log_message(self, format: str, *args: object) -> None:
            pass

    class Server(ThreadingHTTPServer):
        request_queue_size = 64  # the page asks for everything at once

    try:
        return Server(("127.0.0.1", port), Handler)
    except OSError as error:
        raise MazeError(
            f"Port {port} cannot be used ({error.strerror}): choose another with --port."
        ) from None


def serve(port: int, log: Log, numpy: Package = NUMPY) -> None:
    """Serve until interrupted. Port 0 takes any that is free."""
    files: dict[str, bytes] = {}
    with server_for(files, values.whole("the port", port, 0, 65535)) as server:
        files |= site_files(log, numpy=numpy, weeks=SERVED_WEEKS)
        log(f"Perfect Maze is at http://127.0.0.1:{server.server_port}/ (Ctrl-C stops it)")
        with suppress(KeyboardInterrupt):
            server.serve_forever()
