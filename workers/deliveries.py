"""Make one attempt to deliver a notice to a hook, and act on how it went."""

import time
from functools import partial

from engine.table.table import Table
from service import keys
from service.archive.packs import load_unless_deleted
from service.notices import announcing, backlog
from service.notices.announcing import LONGEST_PAUSE_SECONDS, PUSH, Delivery, Hook
from service.notices.news import Notice, is_worth_sending
from service.notices.subscriptions import end_if_signed_out
from service.service import Service
from service.store.transaction import Transaction
from workers.attempts import LEASE_SECONDS, follow_up, lease, post_for, quiet_key, record, retry_time, stamp_of
from workers.feed_deliveries import deliver_next
from workers.hook_bodies import Told, hook_body

BUNDLE_PAUSE_SECONDS = 30


def deliver(service: Service, id: str) -> None:
    """Make an attempt, if the delivery is due, its notice is still true, and no twin of its hook sends it."""
    delivery = service.store.transact(partial(lease, id))
    if delivery is None:
        return
    if "tournament" in delivery:
        deliver_next(service, id, delivery)
        return
    notice, table = Notice(*delivery["notice"]), load_unless_deleted(service.games, delivery["game"])
    if not (table and is_worth_sending(table, notice)):
        service.store.transact(partial(follow_up, id, delivery, None))
    elif delivery["hook"] is None:
        service.store.transact(partial(_unpack, id, delivery, table))
    elif not (twins := _senders(service, delivery, table, notice)):
        service.store.transact(partial(follow_up, id, delivery, None))
    elif twins[0]["id"] != delivery["hook"]:
        # It stays in reserve while the first twin is trying, in case that hook is deleted.
        first = service.store.get(keys.delivery(announcing.delivery_id(twins[0], table, notice)))
        until = first and max(first["not_before"], time.time() + LEASE_SECONDS)
        service.store.transact(partial(follow_up, id, delivery, until, attempted=False))
    elif (until := service.store.get(quiet_key(twins[0])) or 0) > time.time():
        service.store.transact(partial(follow_up, id, delivery, until, attempted=False))
    else:
        _attempt(service, id, delivery, table, twins)


def set_aside(id: str, transaction: Transaction) -> None:
    """Put off, for as long as any pause lasts, a delivery that could not even be attempted."""
    if delivery := transaction.get(keys.delivery(id)):
        follow_up(id, delivery, retry_time(delivery, LONGEST_PAUSE_SECONDS), transaction)


def _senders(service: Service, delivery: Delivery, table: Table, notice: Notice) -> list[Hook]:
    """Return the delivery's hook and its twins, or none if the hook has ended or does not want the notice."""
    twins = service.hooks.twins(delivery["owner"], delivery["hook"], table, notice)
    if twins and twins[0]["format"] == PUSH and service.store.transact(partial(end_if_signed_out, twins[0])):
        return []
    return twins


def _unpack(id: str, bundle: Delivery, table: Table, transaction: Transaction) -> None:
    """Turn a bundle into deliveries, or put it off while its owner has too many waiting."""
    is_crowded = backlog.room_for(transaction, bundle["owner"]) <= backlog.KEPT_FREE
    retry_at = retry_time(bundle, BUNDLE_PAUSE_SECONDS) if is_crowded else None
    if not retry_at and transaction.get(keys.delivery(id)) == bundle:
        announcing.unpack(transaction, table, bundle)
    follow_up(id, bundle, retry_at, transaction)


def _attempt(service: Service, id: str, delivery: Delivery, table: Table, twins: list[Hook]) -> None:
    """Send one message for all the twins, and record the outcome for each."""
    hook, notice, settings = twins[0], Notice(*delivery["notice"]), service.settings
    told = Told(notice, table, service.accounts.names(table.insiders), settings.public_url)
    body = hook_body(hook, told, delivery["seq"], stamp_of(delivery["first_due"]))
    message = announcing.message_id(id, notice)
    if hook["format"] == PUSH:
        # Here, so that a worker that sends only webhooks loads neither the ciphers nor a second HTTP client.
        from workers.push_messages import push

        outcome = push(service, hook, notice, table, body)
    else:
        outcome = post_for(settings, twins, message, body)

    def conclude(transaction: Transaction) -> None:
        about = {"id": message, "type": notice.type, "game": table.id}
        retry_at = record(transaction, settings, delivery, twins, about, outcome)
        if not retry_at:
            _drop_reserves([announcing.delivery_id(twin, table, notice) for twin in twins[1:]], delivery, transaction)
        follow_up(id, delivery, retry_at, transaction)

    service.store.transact(conclude)


def _drop_reserves(ids: list[str], sent: Delivery, transaction: Transaction) -> None:
    for id, reserve in zip(ids, transaction.get_all([keys.delivery(id) for id in ids]), strict=True):
        if reserve and reserve["notice"] == sent["notice"]:
            backlog.drop(transaction, id, reserve["owner"])
