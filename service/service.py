"""The one place where the parts are wired together."""

import logging
import threading

from service.accounts.closing import Closing
from service.accounts.limits import Limits
from service.accounts.online_bots import OnlineBots
from service.accounts.players import Accounts
from service.accounts.tokens import Tokens
from service.archive.analyses import Analyses
from service.games.access import Access
from service.games.chat import Chat
from service.games.commits import Games
from service.games.hosting import Hosting
from service.games.listing import Listing
from service.games.playing import Playing
from service.games.practice import Practice
from service.games.seating import Seating
from service.games.waiting import Waiter
from service.notices.hooks import Hooks
from service.notices.past_tournaments import PastTournaments
from service.operations.metrics import Metrics
from service.operations.uptime import Uptime
from service.settings import Settings
from service.store.retrying import keep_trying
from service.store.store import Store
from service.tournaments.advancing import Advancing
from service.tournaments.commits import Tournaments
from service.tournaments.joining import Joining
from service.tournaments.organising import Organising

log = logging.getLogger(__name__)


class Service:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.store = store = Store(settings)
        self.limits = Limits(store, settings)
        self.metrics = Metrics(store)
        self.uptime = Uptime(store)
        self.accounts = Accounts(store, self.limits, settings)
        self.tokens = Tokens(store, settings)
        self.games = Games(store, settings.cached_games)
        self.tournaments = Tournaments(store)
        self.listing = Listing(store, self.games)
        self.online_bots = OnlineBots(self.games, lambda id: id in self.accounts.bots_among([id]))
        self.access = Access(self.games, self.tournaments)
        self.seating = Seating(self.access, self.limits)
        self.playing = Playing(self.access)
        self.practice = Practice(self.access, self.limits)
        self.hosting = Hosting(store, self.games, self.accounts, self.seating, self.limits)
        self.closing = Closing(self.games, self.tournaments, self.listing, self.accounts)
        self.organising = Organising(self.tournaments, self.games, self.accounts, self.limits)
        self.joining = Joining(self.tournaments, self.games, self.limits)
        self.advancing = Advancing(self.tournaments, self.games, self.hosting)
        self.hooks = Hooks(store, self.games, self.listing, settings)
        self.past_tournaments = PastTournaments(store)
        self.chat = Chat(store, self.access, self.limits)
        self.analyses = Analyses(store, self.limits)

    def waiter(self, caller: str, topic: str) -> Waiter:
        return Waiter(self.store, caller, self.settings.max_waits, topic)

    def warn_of_dangers(self) -> None:
        """Log how Redis is set to lose games, as soon as it can be asked."""

        def warn() -> None:
            for danger in keep_trying("start-up check", self.store.health.dangers):
                log.warning(danger)

        threading.Thread(target=warn, daemon=True).start()
