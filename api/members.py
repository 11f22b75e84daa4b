"""What a server with RFTG_MEMBERS_ONLY shows to those who have no token."""

from engine.refusal import Refusal

# These say nothing of players or games. Every other operation is closed, so a new one is closed until it is put here.
OPEN_OPERATIONS = frozenset(
    ("createPlayer", "listCards", "listStartWorlds", "listGoals", "listBots", "getHealth", "getReadiness")
)


def not_a_member() -> Refusal:
    detail = "Only its members can read this server. Send `Authorization: Bearer <token>`."
    return Refusal("unauthenticated", detail, reason="members_only")
