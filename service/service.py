"""The one place where the parts are wired together."""

from service.accounts import Accounts
from service.games import Games
from service.settings import Settings
from service.store.connection import Store
from service.store.players import Players


class Service:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.store = Store(settings)
        self.accounts = Accounts(Players(self.store))
        self.games = Games(self.store)
