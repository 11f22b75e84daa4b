"""Telling the service of a prompt that a move's answer holds, so that its player gets no notice of it."""

import socket

from api.resource import Call
from api.sharing.pacing import turn
from engine.table.table import Table


def note_prompt_in_answer(call: Call, table: Table) -> None:
    """Count the answer as seen, unless its client has hung up."""
    holds_a_prompt = any(player == call.me for _, player in table.awaited_people())
    if holds_a_prompt and not _has_hung_up(turn().connection):
        call.service.hooks.seen_prompts.note(table, call.me)


def _has_hung_up(connection: socket.socket) -> bool:
    timeout = connection.gettimeout()
    connection.settimeout(0)
    try:
        return connection.recv_into(bytearray(1), 1, socket.MSG_PEEK) == 0
    except BlockingIOError:
        return False
    except OSError:
        return True
    finally:
        connection.settimeout(timeout)
