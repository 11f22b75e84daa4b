"""Making again everything that follows from the logs and the players: indexes, ratings, statistics and due work."""

import time
from collections.abc import Callable, Iterable
from functools import partial

from engine.cards.expansions import EXPANSIONS
from engine.table.replay import head
from engine.table.table import Table
from engine.table.view import summary
from service import keys
from service.accounts.lookalikes import index_looks
from service.accounts.names import name_key
from service.accounts.players import shut_out
from service.archive import filing, importers, packs
from service.archive.analyses import QUEUED
from service.archive.ratings import BOT_LEADERBOARD
from service.archive.tally import CURSORS, tally_finished_games
from service.games import holidays, indexes
from service.games.commits import Draft
from service.games.effects import due_work, update_due_work
from service.games.unreadable import Unreadable
from service.ids import is_id
from service.notices import backlog
from service.operations.tournament_reindexing import reindex_tournaments, tournament_ids
from service.service import Service
from service.store.store import Store
from service.store.transaction import Transaction

HANDOVER_SECONDS = 60
GAME_WORK = ("resolve", "bot", "clock", "pack", "analysis")
# Wraps a stage's items, to show how far it has got.
Progress = Callable[[Iterable[str], str], Iterable[str]]


def game_ids(store: Store) -> list[str]:
    # Streams first, since a game that is packed meanwhile then turns up in the second scan.
    return sorted({key.partition(":")[2] for kind in ("log:", "pack:") for key in store.scan(kind)})


def reindex(service: Service, progress: Progress) -> Unreadable:
    """Rebuild everything. Right listings are added before wrong ones go, so a running server loses none."""
    store, unreadable = service.store, Unreadable()
    for key in progress(store.scan(keys.player("")), "players"):
        store.transact(partial(_index_player, key))
    positions = {game: position for position, game in store.logs.all_finished()}
    right: set[int] = set()  # hashes, since there are a dozen listings to a game
    for game in progress(game_ids(store), "games"):
        with unreadable.noting(game):
            service.games.change(game, partial(_index_game, positions, right))
    for index in progress({key for kind in keys.INDEXES for key in store.scan(kind)}, "indexes"):
        for member, _ in store.ranked(index):
            if hash((index, member)) not in right:
                game = member if is_id(member) else indexes.game_at(member)
                _ask_again(service, unreadable, game, partial(_unlist_if_wrong, index, member))
    for kind, game in store.due.everything():
        if kind in GAME_WORK:
            _ask_again(service, unreadable, game, partial(_drop_if_needless, kind, game))
    reindex_tournaments(service, progress(tournament_ids(store), "tournaments"), unreadable)
    store.erase(keys.backlog(""))
    for key in store.scan(keys.delivery("")):
        store.transact(partial(_schedule_delivery, key))
    store.transact(partial(_forget_tallies, store, next(reversed(positions), None)))
    counted = iter(progress(positions, "ratings and statistics"))
    tally_finished_games(store, service.games, lambda: next(counted, None))
    next(counted, None)
    return unreadable


def _listings(table: Table, transaction: Transaction) -> set[tuple[str, str]]:
    filed = filing.indexes_of(head(table)) if table.status == "finished" else []
    kept = importers.listings(table.id, importers.keepers_of(transaction, summary(table)))
    return {*indexes.listings(table), *kept, *((index, table.id) for index in filed)}


def _ask_again(
    service: Service, unreadable: Unreadable, game: str, prune: Callable[[Table | None, Transaction], None]
) -> None:
    """Run `prune` on the game as it is now, since it may have moved on. `prune` gets None if the game is gone."""
    if game in unreadable:
        return
    with unreadable.noting(game):
        if service.games.find(game):
            service.games.change(game, lambda draft: prune(draft.table, draft.transaction))
        else:
            service.store.transact(partial(prune, None))


def _unlist_if_wrong(index: str, member: str, table: Table | None, transaction: Transaction) -> None:
    if table is None or (index, member) not in _listings(table, transaction):
        transaction.unrank(index, member)


def _drop_if_needless(kind: str, game: str, table: Table | None, transaction: Transaction) -> None:
    # Packing and analysis find out for themselves that there is nothing to do.
    if table is None or kind not in ("pack", "analysis", *due_work(table)):
        transaction.complete(kind, game)


def _index_player(key: str, transaction: Transaction) -> None:
    if player := transaction.get(key):
        transaction.put(keys.name(name_key(player["name"])), player["id"])
        index_looks(transaction, [player])
        # An export of a running server can hold the tokens of a player who was banned meanwhile.
        if transaction.get(keys.banned(player["id"])):
            shut_out(transaction, player["id"])
            return
        # It lacks the tokens of a player who was deleted meanwhile.
        for token in transaction.get(keys.tokens(player["id"])) or ():
            transaction.put(keys.token(token["hash"]), player["id"])


def _index_game(positions: dict[str, int], right: set[int], draft: Draft) -> None:
    table, transaction = draft.table, draft.transaction
    indexes.update(transaction, None, table)
    importers.index(transaction, summary(table))
    right.update(map(hash, _listings(table, transaction)))
    update_due_work(transaction, None, table)
    if table.is_over and not packs.is_current(transaction.packed_value(table.id)):
        transaction.schedule("pack", table.id)
    if transaction.get(keys.analysis(table.id)) == QUEUED:
        transaction.schedule("analysis", table.id)
    if table.status == "finished" and table.id in positions:
        filing.file_under_facets(transaction, head(table), positions[table.id])
    # An export of a running server can hold a holiday that is newer than the game.
    holidays.note_in(table, draft.now, transaction)


def _schedule_delivery(key: str, transaction: Transaction) -> None:
    if delivery := transaction.get(key):
        id = key.removeprefix(keys.delivery(""))
        transaction.schedule("delivery", id, delivery["not_before"])
        backlog.enter(transaction, id, delivery)


def _forget_tallies(store: Store, last_game: str | None, transaction: Transaction) -> None:
    transaction.get_all(CURSORS)  # The guard: no game may be counted between the scans and the deletion.
    transaction.delete(*CURSORS, keys.LEADERBOARD, keys.UNCOUNTED, *store.scan(keys.rating("")), *store.scan("career:"))
    transaction.delete(BOT_LEADERBOARD, *map(keys.card_counts, (None, *EXPANSIONS)))
    if last_game:
        # So that the workers finish the count if this process does not.
        transaction.schedule("tally", last_game, time.time() + HANDOVER_SECONDS)
