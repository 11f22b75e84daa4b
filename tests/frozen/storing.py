"""Frozen files, and a whole Redis as one of them."""

import base64
import gzip
import json
from pathlib import Path

from redis import Redis

FOLDERS = sorted(path.parent for path in Path(__file__).parent.glob("*/answers.json.gz"))


def read(path):
    return json.loads(gzip.decompress(path.read_bytes()))


def write(path, value):
    path.write_bytes(gzip.compress(json.dumps(value).encode()))


def dump_keys(redis):
    """Return the type and value of every key that does not expire."""
    client, raw = redis.client, Redis.from_url(redis.url)
    readers = {
        "string": lambda key: base64.b64encode(raw.get(key)).decode(),
        "stream": client.xrange,
        "list": lambda key: client.lrange(key, 0, -1),
        "zset": lambda key: dict(client.zrange(key, 0, -1, withscores=True)),
        "set": lambda key: sorted(client.smembers(key)),
        "hash": client.hgetall,
    }
    types = {key: client.type(key) for key in sorted(client.scan_iter()) if client.ttl(key) == -1}
    return {key: (type, readers[type](key)) for key, type in types.items()}


def load_keys(redis, folder):
    for key, (type, value) in read(folder / "redis.json.gz").items():
        if type == "string":
            redis.client.set(key, base64.b64decode(value))
        elif type == "stream":
            for id, fields in value:
                redis.client.xadd(key, fields, id)
        elif type == "list":
            redis.client.rpush(key, *value)
        elif type == "zset":
            redis.client.zadd(key, value)
        elif type == "set":
            redis.client.sadd(key, *value)
        else:
            redis.client.hset(key, mapping=value)
    # Work that was left undone is overdue, whatever this machine's clock says.
    for work in redis.client.zrange("rftg:due", 0, -1):
        if work.startswith(("bot:", "analysis:")):
            redis.client.zadd("rftg:due", {work: 0})
