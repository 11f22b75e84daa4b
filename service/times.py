"""The present, as records write it."""

from datetime import UTC, datetime

from engine.table.times import stamp


def now_stamp() -> str:
    return stamp(datetime.now(UTC))
