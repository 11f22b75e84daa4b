"""Waking those who wait. A hint says only "look again", and one subscription serves the whole process."""

import threading
from collections import defaultdict

from service.store.connection import Connection
from service.store.retrying import keep_trying

CHANNEL = "hints"
# The operator has ended tokens. This topic wakes every waiter, since none is filed under its token.
REVOKED = "revoked"
QUIET_SECONDS = 5


class Hint:
    """A lock that is free while there is news. It is smaller than an Event, and each waiting client has one."""

    __slots__ = ("_lock", "topic")

    def __init__(self, topic: str) -> None:
        self.topic, self._lock = topic, threading.Lock()
        self._lock.acquire()

    def give(self) -> None:
        """Wake the waiter. Only one thread at a time may call this."""
        if self._lock.locked():
            self._lock.release()

    def take(self, seconds: float) -> bool:
        return self._lock.acquire(timeout=max(0, seconds))


class Hints:
    def __init__(self, connection: Connection) -> None:
        self.redis = connection.redis
        self.channel = connection.key(CHANNEL)
        self.closed = False
        self.revocations = 0
        self._waiters: defaultdict[str, set[Hint]] = defaultdict(set)
        self._lock = threading.Lock()
        self._listener: threading.Thread | None = None

    def listen(self, topic: str) -> Hint:
        hint = Hint(topic)
        with self._lock:
            self._waiters[topic].add(hint)
            if self._listener is None:
                self._listener = threading.Thread(target=self._keep_listening, daemon=True)
                self._listener.start()
        return hint

    def forget(self, hint: Hint) -> None:
        with self._lock:
            self._waiters[hint.topic].discard(hint)
            if not self._waiters[hint.topic]:
                del self._waiters[hint.topic]

    def close(self) -> None:
        """End every wait, now and from now on."""
        self.closed = True
        self._wake(None)

    def _keep_listening(self) -> None:
        while not self.closed:
            keep_trying("listener for hints", self._listen)

    def _listen(self) -> None:
        if self.closed:
            return
        with self.redis.pubsub() as subscription:
            subscription.subscribe(self.channel)
            pinged = False
            while not self.closed:
                message = subscription.get_message(timeout=QUIET_SECONDS)
                if message is None:
                    if pinged:
                        return  # The connection is dead, though nothing said so.
                    subscription.ping()
                elif message["type"] == "subscribe":
                    self._wake(None)  # Anything may have happened while nobody listened.
                elif message["type"] == "message" and message["data"].decode() == REVOKED:
                    self.revocations += 1
                    self._wake(None)
                elif message["type"] == "message":
                    self._wake(message["data"].decode())
                pinged = message is None

    def _wake(self, topic: str | None) -> None:
        with self._lock:
            for waiters in self._waiters.values() if topic is None else [self._waiters.get(topic, set())]:
                for hint in waiters:
                    hint.give()
