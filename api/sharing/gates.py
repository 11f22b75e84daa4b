"""Gates, which let a few requests through at a time."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

from gevent.event import Event


class Gate:
    """Admit requests in the order in which they came. At a semaphore, one that has just left could overtake."""

    __slots__ = ("_queue", "_width", "present")

    def __init__(self, width: int) -> None:
        self._width, self._queue = width, deque[Event]()
        self.present = 0  # inside, or in the queue

    @property
    def has_queue(self) -> bool:
        return bool(self._queue)

    def enter(self) -> None:
        self.present += 1
        if self.present > self._width:
            self._queue.append(called := Event())
            try:
                called.wait()
            except BaseException:  # The request was cut off.
                if called.is_set():
                    self.leave()
                else:
                    self._queue.remove(called)
                    self.present -= 1
                raise

    def leave(self) -> None:
        self.present -= 1
        if self._queue:
            self._queue.popleft().set()

    @contextmanager
    def passing(self) -> Iterator[None]:
        self.enter()
        try:
            yield
        finally:
            self.leave()
