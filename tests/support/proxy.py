"""A relay in front of a test's Redis, which can lose the reply to a transaction.

RQ makes many transactions for its own records. Some of their replies are lost too, and are not counted.
"""

import random
import select
import socket
import socketserver
import threading
from contextlib import contextmanager, suppress

SHARE_OF_RQS = 0.1


class Relay(socketserver.BaseRequestHandler):
    def handle(self):
        with socket.socket(socket.AF_UNIX) as redis, suppress(OSError):
            redis.connect(self.server.target)
            doomed = None
            while True:
                source = select.select([self.request, redis], [], [])[0][0]
                data = source.recv(1 << 20)
                if data and doomed and source is redis:
                    self.server.lost_commits += b"\r\nXADD\r\n" in doomed
                if not data or (doomed and source is redis):
                    return
                if source is self.request and b"\r\nEXEC\r\n" in data and self.server.replies_to_lose > 0:
                    is_rqs = b":rq:worker:" in data
                    if not is_rqs or random.random() < SHARE_OF_RQS:
                        self.server.replies_to_lose -= not is_rqs
                        doomed = data
                (self.request if source is redis else redis).sendall(data)


@contextmanager
def lossy_relay(redis):
    path = f"{redis.folder}/relay.sock"
    with socketserver.ThreadingUnixStreamServer(path, Relay) as relay:
        relay.daemon_threads, relay.lost_commits = True, 0
        relay.target, relay.url, relay.replies_to_lose = redis.socket, f"unix://{path}", 0
        threading.Thread(target=relay.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield relay
        finally:
            relay.shutdown()
