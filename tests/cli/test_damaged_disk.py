"""The private Redis on a disk that is full, or whose append-only file is damaged."""

import errno
import os
import shutil
import signal
from contextlib import ExitStack, contextmanager
from pathlib import Path

import click
import pytest
from redis import Redis, RedisError

from cli.private_redis import start_private_redis
from cli.redis_binary import find_redis_server
from cli.startup import wait_for_redis
from cli.supervisor import Supervisor
from service.settings import Settings
from tests.support.processes import eventually

MOVES = [b"first", b"second", b"third"]


@pytest.fixture(autouse=True)
def keep_pytests_signals(monkeypatch):
    monkeypatch.setattr(signal, "signal", lambda *_: None)


@contextmanager
def private_redis(folder, server=None):
    with ExitStack() as cleanup, Supervisor() as supervisor:
        url = start_private_redis(supervisor, server or find_redis_server(), folder, cleanup)
        wait_for_redis(supervisor, Settings(url), is_private=True)
        with Redis.from_url(url, retry=None) as redis:
            yield redis, supervisor


@pytest.fixture
def file(tmp_path):
    with private_redis(tmp_path) as (redis, _):
        for move in MOVES:
            redis.rpush("moves", move)
    (file,) = tmp_path.glob("appendonlydir/*.incr.aof")
    return file


@pytest.mark.parametrize(
    ("damage", "kept", "said"),
    [
        (lambda data: data, 3, []),
        (lambda data: data + bytes(70_000), 3, ["ended in 70000 zero bytes"]),
        (lambda data: data[:-4], 2, ["4 bytes shorter", "cut short"]),
        (lambda data: data[:-4] + bytes(4), 2, ["ended in 4 zero bytes", "4 bytes shorter", "cut short"]),
        (lambda data: data[: data.rindex(b"*")], 2, ["the last moves are lost"]),
        (lambda data: b"", 0, ["the last moves are lost"]),
    ],
    ids=["whole", "zeros added", "cut", "zeros over the end", "cut between commands", "emptied"],
)
def test_a_damaged_end_is_reported_at_one_start_and_the_rest_is_kept(tmp_path, file, caplog, damage, kept, said):
    file.write_bytes(damage(file.read_bytes()))
    for _ in range(2):
        with private_redis(tmp_path) as (redis, _):
            assert redis.lrange("moves", 0, -1) == MOVES[:kept]
    assert len(caplog.messages) == len(said), caplog.messages
    assert all(words in message and "backup" in message for words, message in zip(said, caplog.messages, strict=True))


def test_damage_in_the_middle_stops_the_start_and_changes_nothing(tmp_path, file):
    damaged = file.read_bytes().replace(b"first\r\n*3", b"first\r\n\0\0")
    file.write_bytes(damaged)
    with pytest.raises(click.ClickException, match=r"is damaged.*-check-aof --fix"), private_redis(tmp_path):
        pass
    assert file.read_bytes() == damaged


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        (lambda manifest, _: manifest.unlink(), "manifest is missing"),
        (lambda manifest, _: shutil.rmtree(manifest.parent), "manifest is missing"),
        (lambda manifest, file: (manifest.unlink(), (file.parents[1] / "sizes.json").unlink()), "manifest is missing"),
        (lambda _, file: file.unlink(), "incr.aof is missing"),
        (lambda manifest, _: manifest.write_text(""), "empty or cut short"),
        (lambda manifest, _: manifest.write_text(manifest.read_text().splitlines(True)[0]), "empty or cut short"),
        (lambda manifest, _: manifest.write_text(f"{manifest.read_text()}nonsense\n"), "cannot read"),
    ],
    ids=["no manifest", "no folder", "no manifest or sizes", "no file", "empty", "cut", "garbled"],
)
def test_a_store_that_lacks_a_part_stops_the_start_and_is_left_as_it_is(tmp_path, file, damage, said):
    def contents():
        return {path: path.read_bytes() for path in file.parent.glob("*")}

    damage(file.with_name("appendonly.aof.manifest"), file)
    before = contents()
    with pytest.raises(click.ClickException, match=f"is incomplete: .*{said}.*backup"), private_redis(tmp_path):
        pass
    assert contents() == before


def test_a_store_opens_after_a_rewrite_and_with_the_manifest_that_the_docs_give(tmp_path, file):
    with private_redis(tmp_path) as (redis, _):
        redis.bgrewriteaof()
        eventually(lambda: not file.exists())
        redis.rpush("moves", "fourth")
    by_hand = "file appendonly.aof.2.base.aof seq 2 type b\nfile appendonly.aof.2.incr.aof seq 2 type i\n"
    for _ in range(2):
        with private_redis(tmp_path) as (redis, _):
            assert redis.lrange("moves", 0, -1) == [*MOVES, b"fourth"]
        file.with_name("appendonly.aof.manifest").write_text(by_hand)


def test_a_redis_that_cannot_write_says_so_and_loses_nothing(tmp_path, file, caplog):
    # A limit on the size of files stands in for a full disk, which only root can make.
    (limited := tmp_path / "redis-server").write_text(
        f"#!/bin/sh\ntrap '' XFSZ\nulimit -f 16\nexec '{find_redis_server()}' \"$@\""
    )
    limited.chmod(0o755)
    with private_redis(tmp_path, str(limited)) as (redis, supervisor):
        with pytest.raises(RedisError):
            redis.rpush("moves", "x" * 20_000)
        with pytest.raises(click.ClickException, match=r"the disk is full\. Free some space"):
            supervisor.wait_until(lambda: False)
    assert "the disk is full" in caplog.text
    with private_redis(tmp_path) as (redis, _):
        assert redis.lrange("moves", 0, -1) == MOVES


def test_a_disk_that_is_full_at_the_start_is_named(tmp_path, monkeypatch):
    def fail(*_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(Path, "write_text", fail)
    with pytest.raises(click.ClickException, match=r"No space left on device\. Free some"), private_redis(tmp_path):
        pass
