import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from service.store.connection import FRESH_SECONDS, POOL_SIZE, StoreError


def test_a_connection_that_was_cut_while_idle_is_replaced_unnoticed(service, redis):
    send = service.store.connection.send
    (before,) = send(("CLIENT", "ID"))
    assert redis.client.client_kill_filter(_id=before) == 1
    time.sleep(FRESH_SECONDS)
    assert send(("CLIENT", "ID")) != [before]


def test_a_failure_leaves_no_reply_for_the_next_command(service):
    send = service.store.connection.send
    with pytest.raises(StoreError):
        send(("NO-SUCH-COMMAND",), ("ECHO", "left"))
    assert send(("ECHO", "next")) == [b"next"]


def test_more_threads_than_connections_each_get_their_own_replies(service):
    words = [str(number).encode() for number in range(2000)]
    with ThreadPoolExecutor(POOL_SIZE + 10) as pool:
        assert list(pool.map(lambda word: service.store.connection.send(("ECHO", word))[0], words)) == words
