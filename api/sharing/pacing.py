"""Sharing a process's time. A caller who takes much of it is slowed while others need it, and is never refused."""

from contextvars import ContextVar
from time import perf_counter, thread_time

import gevent
import greenlet

from api.sharing.gates import Gate
from api.sharing.intake import Connection
from engine.pauses import on_pause

# A request in progress can hold a whole game, so these bound the memory that one caller can take.
REQUESTS_AT_ONCE, UPLOADS_AT_ONCE, EXPORTS_AT_ONCE = 4, 1, 32
# Work runs for this long before other requests get a turn.
SLICE_SECONDS = 0.001
# A move or a read of a running game takes less than this, and is not held against its caller.
PLAY_SECONDS = 0.004
# A caller is heavy after using more than this share of the process, beyond a first burst.
LIGHT_SHARE, BURST_SECONDS = 0.1, 0.05
# All heavy callers together get this share, for so long after a light caller has worked.
HEAVY_SHARE, CONTENDED_SECONDS = 0.25, 0.025
# Not 0: only a real pause lets gevent look at the other connections.
MOMENT = 1e-6
_HEAVY_DEBT = BURST_SECONDS / LIGHT_SHARE

_turn: ContextVar["Turn | None"] = ContextVar("turn", default=None)


class Caller:
    """What one player or address has lately asked of this process."""

    __slots__ = ("clear_at", "exports", "requests", "unpaced", "uploads", "waits_until")

    def __init__(self) -> None:
        self.requests, self.uploads = Gate(REQUESTS_AT_ONCE), Gate(UPLOADS_AT_ONCE)
        self.exports = Gate(EXPORTS_AT_ONCE)
        self.clear_at = 0.0  # when its light share will have paid for its work
        self.unpaced = 0.0  # seconds of work since it was last paced
        self.waits_until = 0.0

    def charge(self, seconds: float, now: float) -> None:
        # The debt has a ceiling, so that a caller is light again soon after its heavy work ends.
        self.clear_at = min(max(self.clear_at, now) + seconds / LIGHT_SHARE, now + 2 * _HEAVY_DEBT)
        self.unpaced += seconds

    def is_heavy(self, now: float) -> bool:
        return self.clear_at - now > _HEAVY_DEBT


class Shares:
    """Decide how long each caller must wait. It reads no clock of its own."""

    def __init__(self) -> None:
        self._callers: dict[str, Caller] = {}
        # A file can take many times its size once it is parsed, so the process works on one at a time.
        self.files = Gate(1)
        self._last_light: Caller | None = None
        self._contended_until = self._heavy_wait_until = 0.0

    def caller(self, name: str) -> Caller:
        return self._callers.get(name) or self._callers.setdefault(name, Caller())

    def delay(self, caller: Caller, now: float) -> float:
        """Return the seconds that a caller must wait before it works on."""
        worked, caller.unpaced = min(caller.unpaced, BURST_SECONDS), 0.0
        if not caller.is_heavy(now):
            self._last_light, self._contended_until = caller, now + CONTENDED_SECONDS
            return 0.0
        light = self._last_light
        if worked and light and light is not caller and (light.requests.present or now < self._contended_until):
            self._heavy_wait_until = max(self._heavy_wait_until, now - worked) + worked / HEAVY_SHARE
            caller.waits_until = self._heavy_wait_until
        # Even on an idle server, or a caller's many connections would all be served before a newcomer was heard.
        return max(caller.waits_until - now, MOMENT)

    def with_exports_queued(self) -> set[str]:
        return {name for name, caller in self._callers.items() if caller.exports.has_queue}

    def forget_idle(self, now: float) -> None:
        self._callers = {
            name: caller
            for name, caller in self._callers.items()
            if caller.clear_at > now or caller.requests.present or caller.uploads.present or caller.exports.present
        }


class Stopwatch:
    """Measure each request's CPU time, which leaves out its waits for Redis and for other requests."""

    def __init__(self) -> None:
        self.running: Turn | None = None
        self.switched_at, self._used = perf_counter(), thread_time()
        greenlet.settrace(self._switched)

    def read(self) -> float:
        """Add the CPU time so far to the running request, and return the present."""
        used = thread_time()
        if self.running:
            self.running.spent += used - self._used
        self._used = used
        return perf_counter()

    def _switched(self, event: str, greenlets: object) -> None:
        self.switched_at, self.running = self.read(), _turn.get()


class Turn:
    """One request's use of the process. It holds one of its caller's places, except while it waits for something."""

    __slots__ = (
        "_has_file",
        "_holder",
        "_shares",
        "_stopwatch",
        "_transfers",
        "connection",
        "is_play",
        "name",
        "spent",
    )

    def __init__(self, shares: Shares, stopwatch: Stopwatch, connection: Connection) -> None:
        self._shares, self._stopwatch, self.connection = shares, stopwatch, connection
        self._holder: Caller | None = None
        self._transfers: Gate | None = None
        self.name = ""  # of the caller, once that is known
        self.spent, self.is_play, self._has_file = 0.0, False, False
        stopwatch.running = self
        _turn.set(self)
        on_pause.set(self.give_way)

    def work(self) -> None:
        """Take a place, and wait for as long as the caller's earlier work requires."""
        if self._holder is None:
            caller = self._shares.caller(self.name)
            caller.requests.enter()
            self._holder = caller
            self._pace(caller, self._stopwatch.read())

    def rest(self) -> None:
        """Give the place up, before waiting for news or for the client."""
        if self._has_file:
            self._has_file = False
            self._shares.files.leave()
        if caller := self._holder:
            # Play on many connections at once can fill the process as well as any other work.
            is_free = self.is_play and caller.requests.present <= 2
            self._charge(caller, self._stopwatch.read(), PLAY_SECONDS if is_free else 0)
            self._holder, self.spent = None, 0.0
            caller.requests.leave()

    def give_way(self) -> None:
        if perf_counter() - self._stopwatch.switched_at > SLICE_SECONDS:
            caller, now = self._holder or self._shares.caller(self.name), self._stopwatch.read()
            self._charge(caller, now, PLAY_SECONDS)
            self._pace(caller, now)

    def begin_upload(self) -> None:
        """Wait for the caller's other uploads to end. Meanwhile this one is not read, so it takes no memory."""
        self._begin_transfer(self._shares.caller(self.name).uploads)

    def work_on_file(self) -> None:
        """Take a place, and wait until no other request is working on an uploaded file."""
        self.work()
        self._shares.files.enter()
        self._has_file = True

    def begin_export(self) -> None:
        """Wait until the caller has few other exports. This one counts among them until it ends."""
        self.rest()
        with self.connection.waiting():
            self._begin_transfer(self._shares.caller(self.name).exports)
        self.work()

    def end(self) -> None:
        self.rest()
        if self._transfers:
            self._transfers.leave()

    def _begin_transfer(self, gate: Gate) -> None:
        gate.enter()
        self._transfers = gate

    def _charge(self, caller: Caller, now: float, but_for: float) -> None:
        if self.spent > but_for:
            caller.charge(self.spent - but_for, now)
            self.spent = but_for

    def _pace(self, caller: Caller, now: float) -> None:
        delay = self._shares.delay(caller, now)
        if delay or now - self._stopwatch.switched_at > SLICE_SECONDS:
            gevent.sleep(max(delay, MOMENT))


def turn() -> Turn:
    """Return the turn of the request in hand."""
    found = _turn.get()
    assert found
    return found
