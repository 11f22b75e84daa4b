"""Send the next message of a tournament's feed, and move the feed on."""

import time
from collections.abc import Iterator
from datetime import datetime
from functools import partial

from engine.table.table import Entry
from service import keys
from service.ids import derived_id
from service.notices import backlog, feeds
from service.notices.announcing import Delivery, Hook
from service.notices.bulletins import Bulletin, bulletins
from service.notices.feeds import Place, place_of
from service.notices.hooks import twins_among
from service.service import Service
from service.store.transaction import Transaction
from workers.attempts import LEASE_SECONDS, follow_up, post_for, quiet_key, reason_to_disable, record
from workers.bulletin_bodies import Writer

ENTRIES_AT_ONCE = 200


def deliver_next(service: Service, id: str, feed: Delivery) -> None:
    """Make one attempt at the next message that the feed's hook wants, unless a twin of that hook sends it."""
    store, current = service.store, service.tournaments.find(feed["tournament"])
    hooks = [hook for hook in service.hooks.all_of(feed["owner"]) if feeds.serves(hook, feed["tournament"])]
    if not current:
        store.transact(partial(follow_up, id, feed, None))
        return
    if feed["hook"] not in [hook["id"] for hook in hooks]:
        store.transact(partial(_drop_unless_enabled, id, feed))
        return
    entries = store.items(keys.tournament(current.id), feed["seq"] - 1, ENTRIES_AT_ONCE)
    for place, bulletin in _unsent(service, feed, entries):
        if twins := twins_among([hook for hook in hooks if bulletin.type in hook["events"]], feed["hook"]):
            if twins[0]["id"] == feed["hook"]:
                # One who is removed before the start is no entrant any longer.
                names = service.accounts.names(bulletin.tournament.insiders | bulletin.tournament.barred)
                _send(service, id, feed, place, Writer(bulletin, current, names, service.settings.public_url), twins)
                return
            # It stays in reserve while the first twin is trying, in case that hook is deleted.
            first = store.get(keys.delivery(feeds.feed_id(twins[0])))
            if first and place_of(first)[:2] <= place[:2]:
                until = max(first["not_before"], time.time() + LEASE_SECONDS)
                store.transact(partial(_move, id, feed, place, until))
                return
    store.transact(partial(_move, id, feed, Place(feed["seq"] + len(entries)), None))


def _send(service: Service, id: str, feed: Delivery, place: Place, writer: Writer, twins: list[Hook]) -> None:
    store, settings, bulletin = service.store, service.settings, writer.bulletin
    if (until := store.get(quiet_key(twins[0])) or 0) > time.time():
        store.transact(partial(follow_up, id, feed, until, attempted=False))
        return
    message, message_id = writer.message(twins[0], place.line), derived_id(id, *map(str, place))
    outcome = post_for(settings, twins, message_id, message.body)
    about = {"id": message_id, "type": bulletin.type, "game": bulletin.game, "tournament": feed["tournament"]}
    # Each message has its own day of retries.
    first_due = max(feed["first_due"], datetime.fromisoformat(bulletin.entry["at"]).timestamp())
    after = place._replace(line=message.next_line) if message.next_line else Place(place.seq, place.step + 1)

    def conclude(transaction: Transaction) -> None:
        retry_at = record(transaction, settings, feed | {"first_due": first_due}, twins, about, outcome)
        if retry_at or reason_to_disable(twins[0], outcome):
            follow_up(id, feed, retry_at, transaction)
        else:
            _move(id, feed, after, None, transaction)

    store.transact(conclude)


def _drop_unless_enabled(id: str, feed: Delivery, transaction: Transaction) -> None:
    """A hook that came on again a moment ago found this feed still there, and so started no other."""
    hooks = transaction.get(keys.hooks(feed["owner"])) or ()
    is_enabled = any(hook["id"] == feed["hook"] and feeds.serves(hook, feed["tournament"]) for hook in hooks)
    follow_up(id, feed, time.time() if is_enabled else None, transaction, attempted=False)


def _move(id: str, feed: Delivery, place: Place, at: float | None, transaction: Transaction) -> None:
    """Go on from a place, at a time or else at once. A feed ends where the history does."""
    if transaction.get(keys.delivery(id)) != feed:
        return
    # This read guards the history. So a commit that comes meanwhile either is seen, or starts a new feed.
    last = transaction.last_items(keys.tournament(feed["tournament"]), 1)
    if last and place.seq <= last[0]["seq"]:
        transaction.put(keys.delivery(id), feed | place._asdict() | {"not_before": at or 0, "attempts": 0})
        transaction.schedule("delivery", id, at)
    else:
        backlog.drop(transaction, id, feed["owner"])


def _unsent(service: Service, feed: Delivery, entries: list[Entry]) -> Iterator[tuple[Place, Bulletin]]:
    start, before = place_of(feed), service.past_tournaments.as_of(feed["tournament"], feed["seq"] - 1)
    for entry in entries:
        after = before.copy()
        after.apply(entry)
        for step, bulletin in enumerate(bulletins(before, entry, after)):
            if (entry["seq"], step) >= start[:2]:
                yield max(Place(entry["seq"], step), start), bulletin
        before = after
