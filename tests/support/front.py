"""A proxy in front of a test's API. It can lose or cut replies, and give answers of its own."""

import re
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

import requests


class Answer(NamedTuple):
    """The proxy's own answer, in place of the API's."""

    status: int
    headers: tuple[tuple[str, str], ...] = ()
    body: bytes = b""


def lose(body):
    return None


def cut(body):
    return body[: len(body) * 3 // 5]


class Handler(BaseHTTPRequestHandler):
    protocol_version, disable_nagle_algorithm = "HTTP/1.1", True

    def handle(self):
        self.server.connections += 1
        with requests.Session() as self.session, suppress(OSError):
            self.session.trust_env = False
            super().handle()

    def relay(self):
        line, data = f"{self.command} {self.path}", self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.requests.append(line)
        fault = self.server.fault_for(line)
        if isinstance(fault, Answer):
            return self.answer(*fault)
        reply = self.session.request(self.command, self.server.target + self.path, data=data, headers=self.headers)
        headers = [(name, reply.headers[name]) for name in ("Content-Type", "Retry-After") if name in reply.headers]
        self.close_connection = bool(fault)
        if (sent := fault(reply.content) if fault else reply.content) is not None:
            self.answer(reply.status_code, headers, sent, len(reply.content))
        return None

    def answer(self, status, headers, body, length=None):
        self.send_response_only(status)
        for name, value in (*headers, ("Content-Length", length or len(body))):
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    do_GET = do_POST = do_PUT = do_DELETE = relay


class Front(ThreadingHTTPServer):
    def __init__(self, target):
        super().__init__(("127.0.0.1", 0), Handler)
        self.target, self.url = target, f"http://127.0.0.1:{self.server_port}"
        self.requests, self.connections, self.faults = [], 0, []

    def spoil(self, pattern, *faults):
        """Give each fault, in turn, to one request whose method and path match. None lets a request through."""
        self.faults += [(pattern, fault) for fault in faults]

    def fault_for(self, line):
        for place, (pattern, _) in enumerate(self.faults):
            if re.search(pattern, line):
                return self.faults.pop(place)[1]
        return None


@contextmanager
def front_of(url):
    with Front(url) as front:
        threading.Thread(target=front.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield front
        finally:
            front.shutdown()
