"""What Redis itself says was written."""

import re
from contextlib import contextmanager

from tests.support.processes import PATIENCE, eventually

# Limits count refused requests too, and processes beat all the time.
BOOKKEEPING = re.compile(r"rftg:(rq:|count:|held:|heartbeats|metrics|outages)")
END = "__keyspace@0__:end"


def settle(redis):
    kinds = ("resolve:", "tally:", "bot:", "pack:")
    eventually(lambda: not any(due.startswith(kinds) for due in redis.zrange("rftg:due", 0, -1)))


@contextmanager
def watching_writes(redis):
    """Gives a function that returns the keys written since it was last called."""

    def written():
        redis.publish(END, "")
        keys = set()
        while (message := listener.get_message(timeout=PATIENCE))["channel"] != END:
            if message["type"] == "pmessage" and message["data"] != "expired":
                keys.add(message["channel"].partition(":")[2])
        return {key for key in keys if not BOOKKEEPING.match(key)}

    settle(redis)
    with redis.pubsub() as listener:
        listener.psubscribe("__keyspace@0__:*")
        assert listener.get_message(timeout=PATIENCE)["type"] == "psubscribe"
        yield written
