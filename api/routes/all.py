"""Every resource, in the order of the docs."""

from api.routes import analysis, cards, chat, games, health, hooks, lobby, logs, me, players, replays

RESOURCES = tuple(
    module.resource for module in (players, me, lobby, games, logs, replays, analysis, chat, hooks, cards, health)
)
