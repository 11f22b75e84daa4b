"""Who may be invited to a table or sit down at it, and how often one player may invite another."""

import math
import time

from engine.refusal import Refusal
from engine.table import lobby
from engine.table.table import Table
from service import keys
from service.accounts.limits import DAY
from service.games import blocks, indexes
from service.settings import Settings
from service.store.transaction import Transaction

# A day's invitations that a guest does not accept, as a multiple of those that may be pending.
UNACCEPTED_FACTOR = 2


def admit_table(transaction: Transaction, table: Table, asker: str, settings: Settings) -> None:
    """Refuse a new table that a block or a limit on invitations forbids. Otherwise count its invitations."""
    blocks.check_apart(transaction, table.insiders, table.insiders, asker)
    for _, guest in table.awaited_guests():
        if guest != table.creator:
            _check_pending(transaction, table.creator, guest, settings.max_invitations)
            _count_sent(transaction, table.creator, guest, settings.max_invitations * UNACCEPTED_FACTOR)


def admit_player(transaction: Transaction, table: Table, player: str) -> None:
    """Refuse a seat that a block forbids. Accepting an invitation shows that its sender is welcome."""
    if table.status == "waiting":
        blocks.check_apart(transaction, {player}, table.insiders, player)
        if lobby.invited_seat(table, player) is not None:
            transaction.delete(_sent(table.creator, player))


def _check_pending(transaction: Transaction, host: str, guest: str, limit: int) -> None:
    # Unlike `size`, this guards the index, so requests that come together cannot pass the limit.
    if len(transaction.lowest(indexes.invitations(host, guest), limit)) >= limit:
        name = _name(transaction, guest)
        detail = f"“{name}” has yet to answer {limit} invitations from this game's creator, which is the limit."
        raise Refusal("too_many_invitations", detail, limit=limit, name=name)


def _count_sent(transaction: Transaction, host: str, guest: str, limit: int) -> None:
    """Count an invitation even if it is cancelled later, since its notice has gone out by then."""
    now = time.time()
    sent = [at for at in transaction.get(_sent(host, guest)) or () if at > now - DAY]
    if len(sent) >= limit:
        detail = f"The limit is {limit} invitations a day to “{_name(transaction, guest)}”, until they accept one."
        raise Refusal("rate_limited", detail, retry_after=math.ceil(sent[-limit] + DAY - now), limit=limit)
    transaction.put(_sent(host, guest), [*sent, now], DAY)


def _sent(host: str, guest: str) -> str:
    return f"count:invitations:{host}:{guest}"


def _name(transaction: Transaction, player: str) -> str:
    account = transaction.get(keys.player(player))
    return str(account["name"]) if account else player
