"""Tell the accounts that programs play from those of people. The log says which is which, so the mark outlives them."""

from collections.abc import Iterable

from engine.refusal import Refusal
from engine.table.table import Entry, Table

# The longest clock of a game that is rated among bots. A level never tires of waiting, so with days for each move a bot
# could finish its wins and put off its losses for years. A holiday does not stop a clock this short.
MOST_RATED_SECONDS = 3600


def mark(bot_account: bool) -> dict[str, bool]:
    """Return what an entry says of its player. A person's entry says nothing, as in the first release."""
    return {"bot_account": True} if bot_account else {}


def bot_accounts_in(entries: Iterable[Entry]) -> set[str]:
    return {
        id
        for entry in entries
        for id in ([entry["player_id"]] if "bot_account" in entry else entry.get("bot_accounts", ()))
    }


def has_bot_creator(table: Table) -> bool:
    return "bot_account" in table.imported if table.imported else table.creator in table.bot_accounts


def is_rated_for_bots(table: Table) -> bool:
    """Tell by the seats that the table opened with, so that nobody can change its kind by leaving."""
    first = (seat["player_id"] or seat["invited_id"] for seat in table.created["seats"])
    return bool(table.created["rated"]) and not table.bot_accounts.isdisjoint(first)


def check_open_seat(table: Table, *, bot_account: bool) -> None:
    """Keep people and bot accounts out of each other's rated games, and bots from tables that expect people."""
    created = table.created
    if is_rated_for_bots(table):
        if not bot_account:
            detail = f"Game {table.id} is rated among bots, so its open seats are for bot accounts."
            raise Refusal("no_open_seat", detail, reason="bots_only")
    elif bot_account and (created["rated"] or (created["visibility"] == "public" and "bot_accounts" not in created)):
        detail = f"The open seats of game {table.id} are for people. A bot account needs an invitation."
        raise Refusal("no_open_seat", detail, reason="people_only")
