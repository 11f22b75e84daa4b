"""Taking a seat and giving it back, before a game starts."""

from collections.abc import Callable
from datetime import datetime

from engine.refusal import Refusal
from engine.table import clocks, forks, lobby
from engine.table.table import Table
from service import keys
from service.accounts.closing import check_staying
from service.accounts.limits import Limits
from service.accounts.players import is_bot
from service.archive import ratings
from service.games import holidays
from service.games.access import Access, Visitor
from service.games.commits import Draft
from service.games.invitations import admit_player
from service.store.transaction import Transaction


class Seating:
    def __init__(self, access: Access, limits: Limits) -> None:
        self.access, self.limits = access, limits

    def join(self, player: str, game: str, key: str | None = None) -> Table:
        visitor = Visitor(player, key)
        may_only_watch = self.access.link_held(visitor, game) == "watch"

        def sit_down(draft: Draft) -> None:
            if may_only_watch and not draft.table.is_visible_to(player):
                raise Refusal("not_invited", f"This link to game {game} is only for watching.")
            if clocks.lapse(draft.table, draft.now):
                return
            if draft.table.seat_of(player) is None:
                check_staying(draft.transaction, [player])
                admit_player(draft.transaction, draft.table, player)
                if player != draft.table.creator:
                    self.limits.check_room_for_a_game(draft.transaction.size(keys.open_games(player)))
                _check_rating(draft, player)
            bot_account = is_bot(draft.transaction.get(keys.player(player)))
            lobby.join(draft.table, player, draft.now, bot_account=bot_account)
            begin_if_fork(draft.table, draft.now, draft.transaction)
            holidays.note_in(draft.table, draft.now, draft.transaction)

        table = self.access.change(visitor, game, sit_down)
        if table.seat_of(player) is None:
            raise lobby.no_open_seat(table)
        return table

    def decline(self, player: str, game: str) -> Table:
        return self._withdraw(player, game, lobby.decline)

    def leave(self, player: str, game: str) -> Table:
        return self._withdraw(player, game, lobby.leave)

    def cancel(self, player: str, game: str) -> Table:
        return self._withdraw(player, game, lobby.cancel)

    def _withdraw(self, player: str, game: str, how: Callable[[Table, str, datetime], None]) -> Table:
        return self.access.change(Visitor(player), game, lambda draft: how(draft.table, player, draft.now))


def _check_rating(draft: Draft, player: str) -> None:
    if wanted := lobby.range_to_meet(draft.table, player):
        rating = ratings.ordinal(draft.transaction.get(keys.rating(player)) or ratings.UNRATED)
        if rating not in wanted:
            detail = f"Game {draft.table.id} is for ratings of {wanted}, and yours is {rating:g}."
            raise Refusal("rating_out_of_range", detail)


def begin_if_fork(table: Table, now: datetime, transaction: Transaction) -> None:
    if lobby.is_ready(table) and (fork := table.created["fork"]):
        if not (parent := [record.entry for record in transaction.read_log(fork["game"])]):
            raise Refusal("parent_deleted", f"This fork cannot start, since the import {fork['game']} was deleted.")
        forks.begin(table, parent, now)
