"""The background work of tournaments. Each step is safe to take twice, late or in two workers at once."""

from engine.table import lobby, tournament_games
from engine.table.table import Occupant
from engine.table.view import summary
from service import keys
from service.games.commits import Games
from service.games.hosting import Hosting, new_seed
from service.games.unreadable import passing_over
from service.tournaments import entering, progress
from service.tournaments.commits import TournamentDraft, Tournaments
from service.tournaments.departures import resign_for_the_withdrawn
from service.tournaments.effects import rest
from service.tournaments.meetings import Meeting
from service.tournaments.tournament import Tournament


class Advancing:
    def __init__(self, tournaments: Tournaments, games: Games, hosting: Hosting) -> None:
        self.tournaments, self.games, self.hosting, self.store = tournaments, games, hosting, tournaments.store

    def advance(self, id: str) -> None:
        """End the games that must end. Then pair the next round, finish or lapse, if it is time."""
        if not (seen := self.tournaments.find(id)):
            self.store.transact(lambda transaction: transaction.complete("tournament", id))
            return
        resign_for_the_withdrawn(self.games, seen)
        for game in progress.needless_games(seen):
            with passing_over(game):
                self.games.change(game, lambda draft: tournament_games.call_off(draft.table, draft.now))
        gone = self._gone(seen)

        def step(draft: TournamentDraft) -> None:
            tournament, now, transaction = draft
            # A ruling or a withdrawal that came meanwhile keeps the work due, and has queued a job of its own.
            if _games_to_end(tournament) <= _games_to_end(seen):
                rest(transaction, tournament)
            entering.lapse(tournament, now)
            for player in gone:
                entering.part_with(tournament, player, now)
            for meeting in progress.advance(tournament, now):
                assert meeting.game
                setup = _setup(tournament, meeting)
                self.hosting.open_for_tournament(transaction, meeting.game, tournament.organiser, setup, now)

        self.tournaments.change(id, step)

    def count_result(self, game: str) -> None:
        def count(draft: TournamentDraft) -> None:
            if table := self.games.find_in(draft.transaction, game):
                progress.record_result(draft.tournament, summary(table), draft.now)
            draft.transaction.complete("result", game)

        # An export of a running server can hold a game without its tournament.
        if (table := self.games.find(game)) and table.tournament and self.tournaments.find(table.tournament):
            self.tournaments.change(table.tournament, count)
        else:
            self.store.transact(lambda transaction: transaction.complete("result", game))

    def _gone(self, tournament: Tournament) -> list[str]:
        """Return the deleted and the banned. A ban that was cut short, or an import, can leave them in a tournament."""
        players = sorted(tournament.insiders)
        accounts, bans = (self.store.get_all([*map(key, players)]) for key in (keys.player, keys.banned))
        return [player for player, account, ban in zip(players, accounts, bans, strict=True) if ban or not account]


def _games_to_end(tournament: Tournament) -> set[object]:
    return {*progress.resignations(tournament), *progress.needless_games(tournament)}


def _setup(tournament: Tournament, meeting: Meeting) -> lobby.Setup:
    terms, entrants = tournament.terms, [tournament.entrants[id] for id in meeting.entrants]
    return lobby.Setup(
        [Occupant(who.player, who.bot) for who in entrants],
        terms.options,
        new_seed(),
        visibility=terms.visibility,
        seconds_per_move=terms.seconds_per_move,
        title=terms.name,
        wants_rating=None if terms.rated else False,
        tournament=tournament.id,
    )
