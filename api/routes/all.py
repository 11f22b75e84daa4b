"""Every resource, in the order of the docs."""

from api.routes import cards, games, health, logs, players

RESOURCES = (players.resource, games.resource, logs.resource, cards.resource, health.resource)
