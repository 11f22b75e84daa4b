import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

from service.settings import Settings
from service.store.connection import POOL_SIZE, StoreError
from service.store.store import Store


def test_a_connection_that_was_cut_while_idle_is_replaced_unnoticed(service, redis):
    before = service.store.redis.client_id()
    assert redis.client.client_kill_filter(_id=before) == 1
    assert service.store.redis.client_id() != before


def test_more_threads_than_connections_each_get_their_own_replies(service):
    words = [str(number).encode() for number in range(2000)]
    with ThreadPoolExecutor(POOL_SIZE + 10) as pool:
        assert list(pool.map(service.store.redis.echo, words)) == words


def test_a_write_that_redis_refuses_is_reported_without_its_value(service, redis):
    redis.client.config_set("maxmemory", 1)
    with pytest.raises(StoreError, match="maxmemory") as refused:
        service.store.transact(lambda transaction: transaction.put("links:1", "sesame"))
    assert "sesame" not in str(refused.value)


def test_a_transaction_gives_its_connection_back_though_redis_hangs(redis, monkeypatch):
    monkeypatch.setattr("service.store.connection.POOL_SIZE", 1)
    store = Store(Settings(f"{redis.url}?socket_timeout=0.2"))
    try:
        with store.transaction() as transaction:
            transaction.get("a")
            redis.process.send_signal(signal.SIGSTOP)
    finally:
        redis.process.send_signal(signal.SIGCONT)
    assert store.get("a") is None


def test_a_prefix_that_rq_does_not_know_is_refused(redis):
    with pytest.raises(RuntimeError, match="RQ_KEY_PREFIX=club:rq"):
        Store(Settings(redis.url, key_prefix="club"))
