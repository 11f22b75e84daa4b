"""What a commit writes besides its entries. Each part follows from the game before and after it."""

from engine.game import flow
from engine.table import clocks
from engine.table.lobby import SLOW_LEVELS
from engine.table.replay import head
from engine.table.table import Table
from service.archive import filing
from service.games import bot_lines, indexes
from service.notices import announcing
from service.store.heartbeats import BEAT_SECONDS
from service.store.transaction import Transaction

# A deadline is enforced only once a heartbeat shows that the service was up for it.
CLOCK_DELAY_SECONDS = BEAT_SECONDS + 0.1


def write_effects(transaction: Transaction, before: Table | None, after: Table) -> None:
    update_due_work(transaction, before, after)
    indexes.update(transaction, before, after)
    announcing.announce(transaction, before, after)
    if after.is_over and not (before and before.is_over):
        transaction.schedule("pack", after.id)
        if after.tournament:
            transaction.schedule("result", after.id)
        if after.status == "finished":
            filing.note_finished(transaction, head(after))
    transaction.hint(after.id)


def update_due_work(transaction: Transaction, before: Table | None, after: Table) -> None:
    was_due, is_due = due_work(before) if before else {}, due_work(after)
    # A game stays in a line that it no longer needs, until its turn comes and finds nothing to do.
    for kind in was_due.keys() - is_due.keys() - set(bot_lines.LINES):
        transaction.complete(kind, after.id)
    # Work that was due at once already has a job, which goes on until none is left.
    for kind, at in is_due.items() - was_due.items():
        if kind in bot_lines.LINES:
            bot_lines.join(transaction, kind, after.creator, after.id)
        else:
            transaction.schedule(kind, after.id, at, after.creator)


def due_work(table: Table) -> dict[str, float | None]:
    """Return each kind of work that the game needs, with its time. None means at once."""
    work: dict[str, float | None] = {}
    if kind := next_step(table):
        work[kind] = None
    if alarm := clocks.next_alarm(table):
        work["clock"] = alarm.timestamp() + CLOCK_DELAY_SECONDS
    return work


def next_step(table: Table) -> str | None:
    """Return the kind of work that moves the game on, or None if it waits only for people or is over."""
    if flow.can_advance(table.state):
        kind = "resolve"
    elif bots := table.awaited_bots():
        kind = bot_lines.HARD_BOTS if any(level in SLOW_LEVELS for _, level in bots) else "bot"
    else:
        return None
    return kind if any(who.person for who in table.occupants) else bot_lines.BOT_GAMES
