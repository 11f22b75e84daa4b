"""For each operation: a request aimed at the owner's things, and what everyone else must get for it.

They are sent in this order, so those that change the sender's standing come last.
"""

import secrets
from collections.abc import Callable
from typing import NamedTuple

from tests.support.client import ME, OPEN, any_move
from tests.support.world import unreachable_browser

NO_TOKEN, NOT_SEATED = "unauthenticated", "not_seated"
ROLES = ("stranger", "spectator", "opponent")
# They name every card, whatever the game.
CATALOGUES = ("listCards", "getCardStatistics", "listStartWorlds")


class Case(NamedTuple):
    """A case holds the outcomes that one operation should have for each kind of caller.

    An outcome is a good status or a problem's code, alone or by the game's status. The outcomes are for a public game.
    An outsider who names a private game gets `game_not_found`, if not a 401.
    """

    stranger: object
    spectator: object
    opponent: object
    body: Callable = lambda scene: None
    target: Callable = lambda scene: scene.id  # what goes in the path
    variants: tuple = ("",)  # query strings, or a media type to accept
    plays: bool = False  # whether it may add to the game's log, for the sender's own seat


def by_status(waiting, playing, finished):
    return {"waiting": waiting, "playing": playing, "finished": finished}


def anyone(outcome=200, **more):
    return Case(outcome, outcome, outcome, **more)


def any_player(outcome=200, **more):
    return Case(NO_TOKEN, outcome, outcome, **more)


def seated(outcome=200, **more):
    return Case(NO_TOKEN, NOT_SEATED, outcome, **more)


def _opponents_move(scene):
    if scene.status == "playing":
        return any_move(scene.opponent.read(scene.game)["you"]["prompt"])
    return {"prompt": "r2-action-1", "option": "settle"}


def _owners_import(scene):
    return scene.imported


def _owners_hook(scene):
    return scene.hook["id"]


def _owners_block(scene):
    return scene.blocked.name


WHILE_PLAYING = by_status("not_playing", 200, "not_playing")
BY_OWNER = "player={owner}"
CASES = {
    "getHealth": anyone(),
    "getReadiness": anyone(),
    "listBots": anyone(),
    "listGoals": anyone(),
    "listStartWorlds": anyone(),
    "listCards": anyone(),
    "getCardStatistics": anyone(),
    "listLeaders": anyone(),
    "listBotLeaders": anyone(),
    "listOnlineBots": anyone(),
    "getPushKey": anyone(),
    "createPlayer": anyone("name_taken", body=lambda scene: {"name": scene.owner.name}),
    "getPlayer": anyone(target=lambda scene: scene.owner.name),
    "getCareer": anyone(target=lambda scene: scene.owner.name),
    "listGames": anyone(variants=("limit=2", BY_OWNER)),
    "listReplays": anyone(variants=("limit=2", BY_OWNER, f"{BY_OWNER}&include=prompts application/x-ndjson")),
    "getGame": anyone(variants=("", "view=public", "at={seq}", "key=guess")),
    "listEvents": anyone(variants=("", "key=guess", " text/event-stream")),
    "getReplay": anyone(variants=("include=prompts", "format=text")),
    "getAnalysis": anyone("analysis_not_found"),
    "getMe": any_player(),
    "listTurns": any_player(),
    "listMyGames": any_player(variants=("", "status=cancelled")),
    "listImports": any_player(),
    "deleteImport": any_player("import_not_found", target=_owners_import),
    "listTokens": any_player(),
    "listHooks": any_player(),
    "listBlocks": any_player(),
    "listSubscriptions": any_player(),
    "getHoliday": any_player(),
    "updateMe": any_player(body=lambda scene: {"auto_pass": True}),
    "createToken": any_player(201),
    "revokeToken": any_player("token_not_found", target=lambda scene: scene.token["id"]),
    "createHook": any_player("not_creator", body=lambda scene: {"url": "http://hook.invalid/", "game": scene.id}),
    "listDeliveries": any_player("hook_not_found", target=_owners_hook),
    "updateHook": any_player("hook_not_found", target=_owners_hook, body=lambda scene: {"enabled": True}),
    "deleteHook": any_player("hook_not_found", target=_owners_hook),
    "createSubscription": any_player(201, body=lambda scene: unreachable_browser()),
    "deleteSubscription": any_player("hook_not_found", target=lambda scene: scene.subscription["id"]),
    "blockPlayer": any_player(204, target=_owners_block),
    "unblockPlayer": any_player(204, target=_owners_block),
    "createTicket": any_player(201),
    "createGame": any_player(201, body=lambda scene: {"seats": [ME, OPEN]}),
    "importReplay": any_player(
        by_status("invalid_replay", "invalid_replay", 200), body=lambda scene: scene.owner.replay(scene.game)
    ),
    "requestAnalysis": any_player(by_status("not_over", "not_over", 202)),
    "forkGame": any_player(by_status("not_over", "not_over", 201), body=lambda scene: {"at": 5, "seats": [ME, OPEN]}),
    "listMessages": seated(),
    "sendMessage": seated(201, body=lambda scene: {"text": secrets.token_hex(4)}),
    "getPlans": seated(),
    "setPlans": seated(WHILE_PLAYING, body=lambda scene: {"round": 2, "plans": []}),
    "askForHint": seated("not_practice", body=lambda scene: {"prompt": "r2-action-1"}),
    "takeBack": seated("not_practice"),
    "cancelGame": any_player("not_creator"),
    "declineGame": any_player("not_invited"),
    "rematchGame": seated(by_status("not_over", "not_over", 201)),
    "claimWin": seated(by_status("not_playing", "nothing_to_claim", "not_playing")),
    "giveTime": seated(WHILE_PLAYING, body=lambda scene: {"seat": 2, "seconds": 60}, plays=True),
    "askForPause": seated(WHILE_PLAYING, plays=True),
    "endPause": seated(WHILE_PLAYING, plays=True),
    "setHoliday": any_player(body=lambda scene: {"days": 2}, plays=True),
    "endHoliday": any_player(plays=True),
    "sendMove": seated(WHILE_PLAYING, body=_opponents_move, plays=True),
    "resignGame": seated(WHILE_PLAYING, plays=True),
    "joinGame": Case(NO_TOKEN, by_status(200, "no_open_seat", "no_open_seat"), 200, plays=True),
    "leaveGame": any_player(by_status(200, "already_started", "already_started"), plays=True),
    "deleteMe": any_player(204, plays=True),
}


def organisers(body=lambda scene: None):
    return any_player("not_organiser", body=body)


# These are aimed at a tournament that the owner organises and the opponent has entered. An outsider who names a private
# one gets `tournament_not_found`. A second case of an operation has a word after its name.
TOURNAMENT_CASES = {
    "listTournaments": anyone(variants=("limit=2", "organiser={owner}", "player={opponent}")),
    "listReplays": anyone(variants=("tournament={id}", "tournament={id}&key=guess application/x-ndjson")),
    "getTournament": anyone(variants=("", "key=guess", "after=0&wait=1")),
    "getTournamentHistory": anyone(variants=("", "key=guess", "rulings=true")),
    "getStandingsCsv": anyone(variants=("", "key=guess")),
    "createTournament": any_player(201, body=lambda scene: {"name": "Mine", "format": "swiss"}),
    "createHook": organisers(lambda scene: {"url": "http://hook.invalid/", "tournament": scene.id}),
    "startTournament": organisers(),
    "cancelTournament": organisers(),
    "removeEntrant": organisers(lambda scene: {"entrant": scene.guest.name}),
    "awardGame": organisers(lambda scene: {"game": scene.game_id, "winners": [scene.opponent.id]}),
    "extendClock": organisers(lambda scene: {"game": scene.game_id, "entrant": scene.opponent.id, "seconds": 60}),
    "joinTournament level": organisers(lambda scene: {"level": "easy"}),
    "joinTournament": Case(
        NO_TOKEN, by_status(200, "already_started", "already_started"), 200, variants=("", "key=guess"), plays=True
    ),
    "leaveTournament": any_player(plays=True),
}
