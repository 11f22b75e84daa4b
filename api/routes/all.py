"""Every resource, in the order of the docs."""

from api.routes import analysis, cards, chat, games, health, home, hooks, lobby, logs, me, players, replays

RESOURCES = tuple(
    module.resource
    for module in (players, me, home, lobby, games, logs, replays, analysis, chat, hooks, cards, health)
)
