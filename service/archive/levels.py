"""The built-in levels as opponents on the bots' leaderboard, where they stand still as its yardstick."""

from engine.table.view import Json

# In the model, a lead of 5.9 times ln(p / (1 - p)) wins a share p of two-player games. `normal` is put at 30, and each
# gap is near a win rate in docs/bots.md. Stored games are rated against these, so new weights must not change them.
ANCHORS = {"hard": 38.4, "normal": 30.0, "casual": 16.7, "easy": 9.0, "random": -18.7}
_PREFIX = "level:"  # No player's id has a colon.
SKILLS = {_PREFIX + level: {"mu": mu, "sigma": 0.0} for level, mu in ANCHORS.items()}


def level_of(entrant: str) -> str | None:
    return entrant.removeprefix(_PREFIX) if entrant in SKILLS else None


def as_entrants(game: Json) -> Json:
    """Return a rated game in which each built-in level has an id, and has moved, as a player would."""
    seats = [
        seat if seat["player_id"] else seat | {"player_id": _PREFIX + seat["bot"], "moved": True}
        for seat in game["seats"]
    ]
    return game | {"seats": seats}
