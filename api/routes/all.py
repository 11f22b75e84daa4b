"""Every resource, in the order of the docs."""

from api.routes import (
    analysis,
    cards,
    chat,
    clocks,
    games,
    health,
    home,
    hooks,
    lobby,
    logs,
    me,
    players,
    practice,
    replays,
    tournament_rulings,
    tournaments,
)

RESOURCES = tuple(
    module.resource
    for module in (
        players,
        me,
        home,
        lobby,
        games,
        clocks,
        practice,
        logs,
        replays,
        analysis,
        chat,
        tournaments,
        tournament_rulings,
        hooks,
        cards,
        health,
    )
)
