"""Find out whether a Redis can run the server, before a player's request finds that it cannot."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from redis import AuthenticationError, ReadOnlyError, ResponseError
from redis.exceptions import NoPermissionError

from service.store.connection import Connection, StoreError

OLDEST_VERSION = 7
ACL = "~{prefix}* &{prefix}* +@all -@dangerous +info"
# What the store and RQ send, with KEY for a key or a channel. The arguments need only be of the right number.
COMMANDS = {
    "scripts": "EVALSHA sha 1 KEY, SCRIPT LOAD return",
    "channels": "PUBLISH KEY a, SUBSCRIBE KEY",
    "keys": (
        "GET KEY, MGET KEY, SET KEY a, INCR KEY, DEL KEY, EXISTS KEY, EXPIRE KEY 1, TTL KEY, SCAN 0, "
        "HGET KEY a, HGETALL KEY, HMGET KEY a, HSET KEY a a, HDEL KEY a, HINCRBY KEY a 1, HINCRBYFLOAT KEY a 1, "
        "LRANGE KEY 0 1, RPUSH KEY a, LREM KEY 1 a, LTRIM KEY 0 1, BLMOVE KEY KEY LEFT RIGHT 1, SADD KEY a, "
        "ZADD KEY 1 a, ZCARD KEY, ZRANGE KEY 0 1, ZREM KEY a, ZSCORE KEY a, XADD KEY * a a, XRANGE KEY - +"
    ),
}
_STRICT_CHECKS = ("key usage", "Key Identifier", "not marked critical")


class Unfit(StoreError):
    """Waiting will not make this Redis usable. Its operator must change something."""


def check_fit(connection: Connection, *, only_reads: bool = False) -> None:
    """Raise Unfit if Redis cannot run the server, or another StoreError if it cannot be asked now."""
    try:
        connection.ping()
        _check_kind(connection)
        if not only_reads:
            _check_commands(connection)
    except (AuthenticationError, NoPermissionError) as error:
        raise Unfit(f"It refuses this user or password: {error}") from error
    except Unfit:
        raise
    except StoreError as error:
        # Through Sentinel, only the text tells what went wrong.
        if "CERTIFICATE_VERIFY_FAILED" in str(error):
            raise Unfit(f"{error}\n{_certificate_advice(str(error))}") from error
        if "DB index" in str(error) or "cluster mode" in str(error):
            raise Unfit(f"It does not have the database that the URL names: {error}") from error
        raise


def _check_kind(connection: Connection) -> None:
    facts: dict[str, Any] = {}
    with suppress(ResponseError):
        facts = connection.redis.info("server")
    version = str(facts.get("redis_version", OLDEST_VERSION))
    if int(version.partition(".")[0]) < OLDEST_VERSION:
        raise Unfit(f"It is Redis {version}, and rftg needs Redis {OLDEST_VERSION} or later, or Valkey.")
    mode = facts.get("redis_mode") or facts.get("server_mode")
    if mode == "cluster":
        raise Unfit("It is a Redis Cluster, which rftg does not support.")
    if mode == "sentinel":
        raise Unfit("It is a Sentinel. Put its address in RFTG_SENTINELS, and the master's name in REDIS_URL.")


def _check_commands(connection: Connection) -> None:
    refusals = list(_refusals(connection))
    if denied := [(kind, name) for kind, name, error in refusals if isinstance(error, NoPermissionError)]:
        kinds, names = (", ".join(dict.fromkeys(column)) for column in zip(*denied, strict=True))
        rules = ACL.format(prefix=connection.prefix)
        raise Unfit(f"Its ACL denies this user the {kinds} that rftg needs ({names}). Give the user: {rules}")
    if missing := [name for _, name, error in refusals if "unknown command" in str(error)]:
        raise Unfit(f"It lacks commands that rftg needs, or has renamed them: {', '.join(dict.fromkeys(missing))}.")
    if any(isinstance(error, ReadOnlyError) for *_, error in refusals):
        raise Unfit("It is a read-only replica. Use its master.")
    try:
        # This shows the version even if INFO is denied, since only Redis 7 reads a script's first line.
        connection.redis.script_load("#!lua flags=allow-oom\nreturn 1")
    except ResponseError as error:
        if "compiling" in str(error):
            raise Unfit(f"It cannot run rftg's scripts, which need Redis {OLDEST_VERSION} or later.") from error


def _refusals(connection: Connection) -> Iterator[tuple[str, str, ResponseError]]:
    """Queue each command in a transaction that is never run. Redis checks a command as it queues it."""
    pool = connection.redis.connection_pool
    link = pool.get_connection()
    try:
        for opening in (("WATCH", connection.key("nothing")), ("MULTI",)):
            link.send_command(*opening)
            try:
                link.read_response()
            except ResponseError as error:
                yield "keys and transactions", opening[0], error
                return
        probes = [
            (kind, [connection.key(name) if word == "KEY" else word for word in command.split()])
            for kind, commands in COMMANDS.items()
            for command in commands.split(", ")
            for name in ("hints", "rq:pubsub:worker")
        ]
        link.send_packed_command(link.pack_commands([words for _, words in probes]))
        for kind, words in probes:
            try:
                link.read_response()
            except ResponseError as error:
                yield kind, words[0], error
    finally:
        # Redis drops the transaction with the connection.
        link.disconnect()
        pool.release(link)


def _certificate_advice(error: str) -> str:
    if any(words in error for words in _STRICT_CHECKS):
        return (
            "Python 3.13 and later check certificates strictly. Make the authority's certificate again with "
            "keyUsage=critical,keyCertSign, or add ssl_exclude_verify_flags=VERIFY_X509_STRICT to the URL's options."
        )
    return "The certificate must be current and name the URL's host. Give a private authority's file as ssl_ca_certs."
