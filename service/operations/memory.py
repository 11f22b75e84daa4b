"""As Redis fills up, new things are refused first, so that running games have room to finish."""

from engine.refusal import Refusal
from service.store.store import Store

FULL = 0.9
RETRY_SECONDS = 60


def check_memory_for(store: Store, what: str) -> None:
    if store.health.memory_in_use() > FULL:
        detail = f"The server's store is nearly full, so it takes no new {what}. Running games go on."
        raise Refusal("store_full", detail, retry_after=RETRY_SECONDS)
