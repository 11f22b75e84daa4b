"""Every resource, in the order of the docs."""

from api.routes import cards, chat, games, health, hooks, lobby, logs, me, players, replays

RESOURCES = tuple(module.resource for module in (players, me, lobby, games, logs, replays, chat, hooks, cards, health))
