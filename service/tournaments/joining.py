"""What a player does in a tournament: joining it and leaving it."""

from engine.refusal import Refusal
from service import keys
from service.accounts.closing import check_staying
from service.accounts.limits import Limits
from service.accounts.players import is_bot
from service.games.commits import Games
from service.store.transaction import Transaction
from service.tournaments import entering
from service.tournaments.commits import TournamentDraft, Tournaments, is_visible, no_such_tournament
from service.tournaments.departures import resign_for_the_withdrawn
from service.tournaments.tournament import Tournament


class Joining:
    def __init__(self, tournaments: Tournaments, games: Games, limits: Limits) -> None:
        self.tournaments, self.games, self.limits = tournaments, games, limits

    def join(self, player: str, id: str, key: str | None = None) -> Tournament:
        def enter(draft: TournamentDraft) -> None:
            tournament, now, transaction = draft
            if not is_visible(tournament, player, key):
                raise no_such_tournament(id)
            entering.join(tournament, player, now, bot_account=is_bot(transaction.get(keys.player(player))))
            if tournament.unsaved:
                check_staying(transaction, [player])
                if player != tournament.organiser:
                    _check_not_blocked(transaction, player, tournament.organiser)
                    self.limits.check_room_for_a_tournament(transaction.size(keys.open_tournaments(player)))

        return self.tournaments.change(id, enter)

    def leave(self, player: str, id: str) -> Tournament:
        def go(draft: TournamentDraft) -> None:
            # One who has left a private tournament may ask again. They have its key anyway.
            if not (is_visible(draft.tournament, player) or player in draft.tournament.joins):
                raise no_such_tournament(id)
            entering.leave(draft.tournament, player, draft.now)

        tournament = self.tournaments.change(id, go)
        # The tournament's job would do this too, but the player expects to find the game resigned.
        resign_for_the_withdrawn(self.games, tournament, [player])
        return tournament


def _check_not_blocked(transaction: Transaction, player: str, organiser: str) -> None:
    own, theirs = transaction.get_all([keys.blocks(player), keys.blocks(organiser)])
    if organiser in (own or ()) or player in (theirs or ()):
        raise Refusal("blocked", "A block keeps you and this tournament's organiser apart.", reason="organiser")
