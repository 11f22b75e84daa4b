"""A receiver of webhooks, on loopback."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socketserver import BaseRequestHandler, ThreadingTCPServer
from typing import NamedTuple

from tests.support.processes import eventually


class Received(NamedTuple):
    headers: dict
    raw: bytes
    status: int
    path: str

    @property
    def body(self):
        return json.loads(self.raw)


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        raw = self.rfile.read(int(self.headers["Content-Length"]))
        status = self.server.answer()
        self.server.received.append(Received(dict(self.headers), raw, status, self.path))
        self.send_response(status)
        self.send_header("Location", self.server.url)
        self.send_header("Content-Length", "0")
        for name, value in self.server.answer_headers.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass


class Receiver(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/hook"
        self.received = []
        self.taken = 0
        self.answer = lambda: 200
        self.answer_headers = {}

    def take(self):
        """Wait for the next request that the receiver is sent, and return it."""
        eventually(lambda: len(self.received) > self.taken)
        self.taken += 1
        return self.received[self.taken - 1]


@contextmanager
def hook_receiver():
    with Receiver() as receiver:
        threading.Thread(target=receiver.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield receiver
        finally:
            receiver.shutdown()


@contextmanager
def raw_receiver(chunks, tls=None):
    """Answer with the bytes that `chunks()` yields, until the client hangs up. `sent` counts them."""

    class Raw(BaseRequestHandler):
        def handle(self):
            with suppress(OSError), tls.wrap_socket(self.request, server_side=True) if tls else self.request as peer:
                peer.recv(65536)
                for chunk in chunks():
                    peer.sendall(chunk)
                    server.sent += len(chunk)
            server.hung_up.set()

    with ThreadingTCPServer(("127.0.0.1", 0), Raw) as server:
        server.daemon_threads, server.sent, server.hung_up = True, 0, threading.Event()
        server.url = f"{'https' if tls else 'http'}://127.0.0.1:{server.server_address[1]}/"
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
