"""Puts real tokens, ids and moves into generated requests, which would otherwise nearly all get 401 or 404."""

import copy
from contextlib import suppress

from tests.contract.cases import TOURNAMENT_CASES
from tests.contract.scene import Scene
from tests.contract.tournament_scenes import TournamentScene
from tests.support.client import ME, OPEN, any_move, bot, invite
from tests.support.tables import finished_table, replay_of
from tests.support.world import unreachable_browser

KINDS = [(visibility, status) for visibility in ("public", "private") for status in ("waiting", "playing", "finished")]
# The other scenes are base games.
WAR = {"expansion": "brink-of-war", "takeovers": True}
OPTIONS = {("public", "playing"): WAR, ("private", "finished"): WAR}
SENDERS = ("owner", "owner", "owner", "opponent", "opponent", "guest", "spectator", "stranger")
# The game and the sender with which an operation succeeds, if not a running game and its owner.
SUITED = {
    "sendMove": ("playing", "opponent"),
    "declineGame": ("waiting", "guest"),
    **dict.fromkeys(("joinGame", "leaveGame", "cancelGame", "deleteMe"), ("waiting", "owner")),
    **dict.fromkeys(("rematchGame", "forkGame", "requestAnalysis", "getAnalysis"), ("finished", "owner")),
    **dict.fromkeys(("joinTournament", "leaveTournament", "startTournament"), ("waiting", "owner")),
}
# When one of these succeeds, its scene is no longer what it was made to be.
SPOILING = ("deleteMe", "joinGame", "leaveGame", "declineGame", "cancelGame", "resignGame", "claimWin")
SPOILING_A_TOURNAMENT = ("leaveTournament", "startTournament", "cancelTournament", "removeEntrant", "awardGame")
REPLACING = {
    "revokeToken": Scene.add_token,
    "deleteHook": Scene.add_hook,
    "deleteImport": Scene.add_import,
    "deleteSubscription": Scene.add_subscription,
}
# These succeed only against bots, which no scene has.
PRACTICE = ("askForHint", "takeBack")
ODD_VALUES = [None, True, -1, 2**63, 0.5, "", "\0", [], {}, [[]], [None]]
SHORT_WAIT = 0.01


class Ground:
    def __init__(self, url, service):
        self.url, self.service, self.scenes, self.tournaments = url, service, {}, {}
        self.replay = replay_of(finished_table())

    def scene(self, kind):
        if kind not in self.scenes:
            self.scenes[kind] = scene = Scene(self.url, *kind, 2 if scene_is_over(kind) else 1, OPTIONS.get(kind))
            if scene_is_over(kind) and kind not in OPTIONS:
                scene.owner.act(scene.game, "analysis")
        return self.scenes[kind]

    def tournament(self, kind):
        if kind not in self.tournaments:
            self.tournaments[kind] = TournamentScene(self.url, self.service, *kind)
        return self.tournaments[kind]

    def send(self, name, case, rng, *, to_succeed=False):
        kind, role = rng.choice(KINDS), rng.choice(SENDERS)
        if to_succeed:
            status, role = SUITED.get(name, ("playing", "owner"))
            kind = ("public", status)
        of_a_tournament = case.path.startswith("/v1/tournaments")
        scene = self.tournament(kind) if of_a_tournament else self.scene(kind)
        sender = getattr(scene, role)

        def mix(generated, real):
            """Put real values in place of generated ones.

            Unless the case is to succeed, a value of the wrong type stays, since the case is there to try it.
            """
            if to_succeed:
                return real
            if not isinstance(generated, dict):
                return generated
            alike = [field for field in real if type(generated.get(field)) is type(real[field])]
            return generated | {field: real[field] for field in alike if rng.random() < 0.8}

        if case.path_parameters and (to_succeed or rng.random() < 0.85):
            case.path_parameters = dict.fromkeys(case.path_parameters, _target(case.path, scene))
        query = _tournament_query if of_a_tournament else _query
        case.query = _brief({} if to_succeed else mix(case.query, query(scene, rng)))
        if name in PRACTICE and to_succeed:
            game = sender.play(sender.create(ME, bot()), until=lambda game: game["round"] == 1)
            case.path_parameters = dict.fromkeys(case.path_parameters, game["id"])
            if name == "askForHint":
                case.body = {"prompt": game["you"]["prompt"]["id"]}
        elif name == "claimWin" and to_succeed:
            for rival in scene.players[1:]:
                rival.act(scene.game, "resign")
        elif name == "importReplay":
            case.body = self.replay if to_succeed else self._corrupted_replay(case.body, rng)
        elif body := _body(name, scene, sender, rng):
            case.body = mix(case.body, body)
        if to_succeed:
            case.media_type = "application/json"
        accepted = ["application/json", "application/x-ndjson", *(["text/event-stream"] if scene_is_over(kind) else [])]
        headers = {"Accept": rng.choice(accepted), "Accept-Language": rng.choice(["en", "ja"])}
        response = case.call(self.url, sender.session, headers, allow_redirects=False)
        if name in SPOILING and response.status_code < 300 and (name == "deleteMe" or not scene_is_over(kind)):
            del self.scenes[kind]
        elif name in SPOILING_A_TOURNAMENT and response.status_code < 300 and not scene_is_over(kind):
            del self.tournaments[kind]
        elif name in REPLACING and response.status_code < 300:
            REPLACING[name](scene)
        return response

    def _corrupted_replay(self, generated, rng):
        """Return, most of the time, a real replay with a piece of the generated one in it.

        A wholly generated replay fails at its first field.
        """
        if not isinstance(generated, dict) or rng.random() < 0.2:
            return generated
        replay = copy.deepcopy(self.replay)
        replay["entries"] = replay["entries"][: rng.choice([3, 20, None])]
        holder, place = rng.choice(list(_places(replay)))
        holder[place] = rng.choice([source[key] for source, key in _places(generated)] or ODD_VALUES)
        return replay


def scene_is_over(kind):
    """Tell whether this kind of scene has a finished game. Only then does its event stream end."""
    return kind[1] == "finished"


def _target(path, scene):
    if "{name}" in path:
        return scene.blocked.name if "/blocks/" in path else scene.owner.name
    if "/push/" in path:
        return scene.subscription["id"]
    if "/imports/" in path:
        return scene.imported
    return scene.hook["id"] if "/hooks/" in path else scene.token["id"] if "/tokens/" in path else scene.id


def _query(scene, rng):
    seq = rng.randint(1, scene.game["seq"])
    real = {"player": scene.owner.name, "ticket": scene.ticket, "key": rng.choice([*scene.keys.values(), "none"])}
    return real | {"at": seq, "after": seq, "since": "2026-03-14", "until": "2126-03-14T09:26:53+09:00", "cursor": "1"}


def _tournament_query(scene, rng):
    people = {"player": scene.opponent.name, "organiser": scene.owner.name}
    return people | {"key": scene.key or "none", "after": rng.randint(0, scene.tournament["seq"]), "cursor": "1"}


def _body(name, scene, sender, rng):
    match name:
        case "createPlayer":
            return {"name": rng.randbytes(8).hex()}
        case "createGame":
            return {"seats": rng.choice([[ME, OPEN], [ME, invite(scene.guest)]])}
        case "forkGame":
            return {"seats": [ME, OPEN], "at": rng.randint(1, max(scene.game["seq"] - 1, 1))}
        case "createHook":
            return {"url": "https://hook.invalid/", "game": scene.id}
        case "createTournament":
            return {"name": "League", "format": "swiss"}
        case "removeEntrant" | "awardGame" | "extendClock":
            return TOURNAMENT_CASES[name].body(scene)
        case "createSubscription":
            return unreachable_browser()
        case "giveTime":
            return {"seat": 2, "seconds": 60}
        case "setHoliday":
            return {"days": 2}
        case "updateHook":
            return {"enabled": True}
        case "sendMessage":
            return {"text": "Good luck!"}
        case "setPlans":
            return {"round": scene.owner.read(scene.game)["round"], "plans": []}
        case "sendMove" if sender in scene.players:
            you = sender.read(scene.game)["you"]
            if sealed := you["sealed"]:
                return any_move(sealed["prompt"], rng) | {"replaces": sealed["seq"]}
            return you["prompt"] and any_move(you["prompt"], rng)
    return None


def _brief(query):
    def short(wait):
        if isinstance(wait, list):
            return [short(each) for each in wait]
        with suppress(TypeError, ValueError, OverflowError):
            if SHORT_WAIT < float(wait) <= 60:
                return SHORT_WAIT
        return wait

    return query | {"wait": short(query["wait"])} if query and "wait" in query else query


def _places(value):
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(inner, dict | list):
            yield from _places(inner)
