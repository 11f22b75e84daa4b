"""How an API process is shared, on a clock that the tests turn. benchmarks/load measures the effect."""

import io
import socket
import time
from contextlib import ExitStack
from contextvars import copy_context

import gevent
import pytest
from flask import Request

from api import reading
from api.sharing import outbox, pacing
from api.sharing.gates import Gate
from engine.pauses import on_pause
from engine.proof.verify import verify
from engine.refusal import Refusal
from engine.table.replay import with_prompts
from engine.table.table import table_at
from engine.table.view import narrator_for
from engine.text.transcript import transcript
from service.languages import words_for
from tests.support.processes import PATIENCE
from tests.support.tables import finished_table, replay_of

STEP = 0.001


def share_of(heavy_callers, *, beside_a_player):
    """Let each caller work whenever it may, and return their share of the last of three seconds."""
    shares, now, worked = pacing.Shares(), 1.0, 0.0
    ready = dict.fromkeys(map(str, range(heavy_callers)), now)
    while now < 4:
        name = min(ready, key=ready.get)
        now = max(now, ready[name]) + STEP
        worked += STEP * (now > 3)
        if beside_a_player:
            assert shares.delay(shares.caller("player"), now) == 0
        shares.caller(name).charge(STEP, now)
        ready[name] = now + shares.delay(shares.caller(name), now)
    return worked


@pytest.mark.parametrize("heavy_callers", [1, 2])
def test_heavy_callers_have_an_idle_process_but_share_a_quarter_beside_a_player(heavy_callers):
    assert share_of(heavy_callers, beside_a_player=False) > 0.99
    assert share_of(heavy_callers, beside_a_player=True) == pytest.approx(0.25, abs=0.02)


def test_a_heavy_callers_other_requests_wait_too_and_it_is_soon_forgiven():
    shares = pacing.Shares()
    heavy = shares.caller("heavy")
    heavy.charge(100, 1)
    shares.delay(shares.caller("player"), 1)
    assert shares.delay(heavy, 1) == shares.delay(heavy, 1) == pytest.approx(0.15)
    assert shares.delay(heavy, 1.6) == 0
    shares.forget_idle(3)
    assert shares.caller("heavy") is not heavy


def test_a_request_that_leaves_a_gate_cannot_overtake_those_that_wait():
    gate, order = Gate(1), []

    def go_through_twice(name):
        for _ in range(2):
            with gate.passing():
                order.append(name)
                gevent.sleep()

    gevent.joinall([gevent.spawn(go_through_twice, name) for name in "abc"], raise_error=True)
    assert "".join(order) == "abcabc"


@pytest.mark.parametrize("was_called", [False, True])
def test_a_request_that_is_cut_off_at_a_gate_leaves_its_place_to_the_next(was_called):
    gate = Gate(1)
    gate.enter()
    cut, behind = gevent.spawn(gate.enter), gevent.spawn(gate.enter)
    gevent.sleep()
    cut.kill(block=not was_called)
    gate.leave()
    behind.get(timeout=PATIENCE)
    assert (gate.present, gate.has_queue) == (1, False)


def test_all_work_on_a_whole_log_pauses_at_each_entry():
    table, words = finished_table(), words_for("en")
    replay = replay_of(table)

    def count_pauses(work, *arguments):
        pauses = []
        on_pause.set(lambda: pauses.append(1))
        work(*arguments)
        return len(pauses)

    for work in (
        (verify, replay),
        (table_at, replay["entries"], table.seq),
        (with_prompts, replay["entries"], words),
        (transcript, replay, narrator_for(table, {}, words)),
    ):
        assert copy_context().run(count_pauses, *work) >= table.seq - 1


@pytest.fixture
def stall():
    """Begin to send an answer that nobody reads, and return a check of whether it has been cut off."""
    with ExitStack() as stack:

        def begin(box, caller, size):
            near, far = map(stack.enter_context, socket.socketpair())
            pieces = box.pieces(bytes(size), near, caller)
            stack.callback(pieces.close)
            next(pieces)

            def is_cut():
                try:
                    return far.recv(1, socket.MSG_DONTWAIT) == b""
                except BlockingIOError:
                    return False

            return is_cut

        yield begin


def test_a_stalled_reader_is_cut_off_after_a_minute_or_sooner_if_its_own_exports_wait(stall):
    box = outbox.Outbox()
    patient, crowded = stall(box, "patient", 1), stall(box, "crowded", 1)
    box.cut_stalled(time.monotonic() + 3, {"crowded"})
    assert (patient(), crowded()) == (False, True)
    box.cut_stalled(time.monotonic() + 61, set())
    assert patient()


def test_when_unread_answers_fill_the_outbox_the_caller_with_most_loses_its_oldest(stall):
    box = outbox.Outbox()
    honest, greedy = stall(box, "honest", 5 << 20), [stall(box, "greedy", 5 << 20) for _ in range(7)]
    assert not honest()
    assert [is_cut() for is_cut in greedy] == [True] * 2 + [False] * 5


def test_a_body_that_never_ends_is_given_up(monkeypatch):
    class Trickle(io.RawIOBase):
        def read(self, size):
            gevent.sleep(0.001)
            return b" "

    monkeypatch.setattr(reading, "BODY_SECONDS", 0.01)
    with pytest.raises(Refusal, match="too slowly"):
        reading.read_file(Request({"wsgi.input": Trickle(), "wsgi.input_terminated": True}), 10_000)
