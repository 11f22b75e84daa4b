"""Where each game is listed. It all follows from the game's log, so the indexes can be thrown away and rebuilt."""

from datetime import datetime

from engine.table import clocks, lobby
from engine.table.table import Table
from service import keys
from service.store.transaction import Transaction

# In an inbox, a turn with no deadline comes after every turn with one, the oldest first.
NO_DEADLINE = 1e11
POSITION_LENGTH = 23

Listings = dict[tuple[str, str], float]  # a score, by index and member


def update(transaction: Transaction, before: Table | None, after: Table) -> None:
    # Most commits are moves, which change only whose turn it is.
    same_table = before and (before.status, before.occupants) == (after.status, after.occupants)
    listed = _inboxes if same_table else listings
    was, now = listed(before) if before else {}, listed(after)
    for index, member in was.keys() - now.keys():
        transaction.unrank(index, member)
    for (index, member), score in now.items() - was.items():
        transaction.rank(index, member, score)
    for index in {index for (index, _), _ in was.items() ^ now.items() if index.startswith(keys.inbox(""))}:
        transaction.hint(index)


def listings(table: Table) -> Listings:
    place = position(table)
    found: Listings = {(index, place): 0 for index in _lists(table)}
    if not table.is_over:
        gone = {who.player for who in table.occupants if who.left}
        for player in {*_hosts(table), *(who.player for who in table.occupants if who.player)} - gone:
            found[keys.open_games(player), table.id] = 0
    for _, guest in table.awaited_guests():
        found[invitations(table.creator, guest), table.id] = 0
    return found | _inboxes(table)


def invitations(host: str, guest: str) -> str:
    """Name the index of the host's games whose invitation the guest has yet to answer."""
    return f"games:invited:{host}:{guest}"


def _inboxes(table: Table) -> Listings:
    found: Listings = {}
    for seat, player in table.awaited_people():
        asked_at, deadline = datetime.fromisoformat(table.turns[seat].asked_at), clocks.deadline(table, seat)
        found[keys.inbox(player), table.id] = deadline.timestamp() if deadline else NO_DEADLINE + asked_at.timestamp()
    for _, player in table.awaited_guests():
        found[keys.inbox(player), table.id] = clocks.fill_by(table).timestamp()
    return found


def position(table: Table) -> str:
    """Return a game's place in a list, which sorts by the time of creation. It is also the list's cursor."""
    return position_of(table.created["at"], table.id)


def position_of(time: str, game: str) -> str:
    return f"{int(datetime.fromisoformat(time).timestamp() * 1000):011x}{game}"


def game_at(position: str) -> str:
    return position[11:]


def _hosts(table: Table) -> set[str]:
    """Return the creator, unless that is an organiser. A tournament's games would bury the organiser's own."""
    return set() if table.tournament else {table.creator}


def _lists(table: Table) -> list[str]:
    if table.imported:
        return []
    players = [who.meant_for for who in table.occupants if who.meant_for]
    if table.created["visibility"] == "private":
        return [keys.private_games(table.status, player) for player in {*_hosts(table), *players}]
    lists = [keys.public_games(table.status, player) for player in (None, *players)]
    if table.status != "finished":
        lists += [keys.hosted_games(table.status, host) for host in _hosts(table) - {*players}]
    if table.status == "waiting" and lobby.OPEN in table.occupants:
        lists.append(keys.OPEN_TABLES)
    return lists
