"""Outlasting an outage of Redis."""

import logging
import time
from collections.abc import Callable
from typing import TypeVar

from service.store.connection import StoreError

PAUSE_SECONDS = 0.25
T = TypeVar("T")
log = logging.getLogger(__name__)


def keep_trying(who: str, attempt: Callable[[], T]) -> T:
    has_warned = False
    while True:
        try:
            return attempt()
        except StoreError as error:
            if not has_warned:
                log.warning("The %s cannot use Redis, and keeps trying: %s", who, error)
            has_warned = True
            time.sleep(PAUSE_SECONDS)
