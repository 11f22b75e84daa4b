"""Talk to a server: accounts, games, tournaments, the inbox and replays, as the API's own JSON data."""

from collections.abc import Iterator, Mapping, Sequence
from time import sleep
from typing import Any, Self

from rftg.client_errors import ApiError
from rftg.client_http import Http, filled
from rftg.moves import IllegalMove, read_answer
from rftg.shapes import Bot, Move, View

Json = dict[str, Any]
LOCAL_SERVER = "http://127.0.0.1:8000"
PAGE = 100
WAIT_SECONDS = 30  # within the minute after which proxies hang up
PAUSE_SECONDS = 0.2
ILLEGAL = ("invalid_request", "body_too_large", "unknown_option", "illegal_pick", "nothing_to_replace")
# A timeout, a resignation or another program came first. A failover can also undo a prompt.
TOO_LATE = ("already_answered", "not_playing", "seat_given_up", "unknown_prompt")


class Client:
    """A player's connection to a server. Without a token it can register, and read what is public.

    A request that gets no answer, a 429 or a 503 is sent again for up to `retry_for` seconds, and takes effect once.
    After that it raises `Unreachable` or `ApiError`. Any other refusal raises `ApiError` at once.
    """

    def __init__(self, url: str = LOCAL_SERVER, token: str | None = None, *, retry_for: float = 120) -> None:
        self._http = Http(url, token, retry_for)

    def __repr__(self) -> str:
        return f"<rftg.Client of {self.url}>"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def url(self) -> str:
        return self._http.url

    @property
    def token(self) -> str | None:
        return self._http.token

    def close(self) -> None:
        self._http.session.close()

    def request(self, method: str, path: str, /, body: Any = None, **parameters: Any) -> Any:
        """Call any route, and return its JSON, its text or None.

        A parameter fills the path's `{place}` of the same name, quoted. The others go in the query.
        """
        path, query = filled(path, parameters)
        return self._http.call(method.upper(), path, body, query)

    def register(self, name: str, *, bot: bool = False, **fields: Any) -> Json:
        """Make an account, and use its token from now on. Keep the token, since the server cannot show it again."""
        player: Json = self.request("POST", "/v1/players", {"name": name, **({"bot": True} if bot else {}), **fields})
        self._http.token = player["token"]
        return player

    def me(self) -> Json:
        return self._get("/v1/me")

    def player(self, name: str) -> Json:
        """Read a player's profile, by name or by id."""
        return self._get("/v1/players/{name}", name=name)

    def create_game(self, seats: Sequence[Mapping[str, Any]], **fields: Any) -> View:
        """Create a game. The fields are those of POST /v1/games, such as `options` and `clock`."""
        return self._game("POST", "/v1/games", {"seats": seats, **fields})

    def join(self, game_id: str, key: str | None = None) -> View:
        """Accept an invitation, or take an open seat. A private game's link holds its `key`."""
        return self._game("POST", "/v1/games/{id}/join", id=game_id, key=key)

    def decline(self, game_id: str) -> View:
        return self._game("POST", "/v1/games/{id}/decline", id=game_id)

    def resign(self, game_id: str) -> View:
        return self._game("POST", "/v1/games/{id}/resign", id=game_id)

    def view(self, game_id: str, **query: Any) -> View:
        """Read a game. With `wait`, wait up to that many seconds for a prompt or the end."""
        return self._game("GET", "/v1/games/{id}", id=game_id, **query)

    def move(self, game_id: str, move: Move, *, wait: float = 0) -> View:
        """Answer a prompt. With `wait`, then wait up to that many seconds for the next one or the end."""
        return self._game("POST", "/v1/games/{id}/moves", dict(move), id=game_id, wait=wait)

    def take_turn(self, view: View, bot: Bot, *, wait: float = 0) -> View:
        """Let a bot answer a view's prompt, and return the game after that. A move that comes too late is dropped."""
        if not (asked := view["you"] and view["you"]["prompt"]):
            raise ValueError(f"Game {view['id']} has no prompt for you in this view.")
        game_id, seq, prompt = view["id"], view["seq"], asked["id"]
        move = bot(view)
        read_answer(move, prompt)
        try:
            return self.move(game_id, move, wait=wait)
        except ApiError as error:
            if error.code in ILLEGAL:
                raise IllegalMove(error.code, error.detail) from None
            if error.code in TOO_LATE and (later := self.view(game_id))["seq"] != seq:
                return later
            raise

    def play(self, game_id: str, bot: Bot) -> View:
        """Let a bot play your seat until the game is finished or cancelled, and return the last view."""
        view = self.view(game_id)
        while view["status"] not in ("finished", "cancelled"):
            if view["you"] is None:
                detail = f"You hold no seat in game {game_id}. Join it first."
                raise ApiError({"status": 403, "code": "not_seated", "detail": detail})
            if view["you"]["prompt"]:
                view = self.take_turn(view, bot, wait=WAIT_SECONDS)
                continue
            seq, view = view["seq"], self.view(game_id, wait=WAIT_SECONDS)
            if view["seq"] == seq:
                sleep(PAUSE_SECONDS)  # A server that is stopping answers without waiting.
        return view

    def games(self, **filters: Any) -> Iterator[Json]:
        """Yield a summary of every game that you may see, newest first."""
        return self._items("/v1/games", filters)

    def my_games(self, **filters: Any) -> Iterator[Json]:
        """Yield a summary of each of your games, the unfinished ones first."""
        return self._items("/v1/me/games", filters)

    def inbox(self, *, wait: float = 0) -> list[Json]:
        """List the turns and invitations that wait for you. With `wait`, wait up to that many seconds for one."""
        return list(self._items("/v1/me/turns", {"wait": wait}))

    def create_tournament(self, name: str, format: str, **fields: Any) -> Json:
        """Create a tournament, as its organiser. The fields are those of POST /v1/tournaments."""
        return self._post("/v1/tournaments", {"name": name, "format": format, **fields})

    def join_tournament(self, tournament_id: str, key: str | None = None) -> Json:
        """Enter a tournament. Its games then start by themselves, and come to your inbox."""
        return self._post("/v1/tournaments/{id}/join", id=tournament_id, key=key)

    def leave_tournament(self, tournament_id: str) -> Json:
        """Leave a tournament. After its start, that resigns your running game."""
        return self._post("/v1/tournaments/{id}/leave", id=tournament_id)

    def start_tournament(self, tournament_id: str, *, wait: float = 0) -> Json:
        """Start your tournament. With `wait`, wait up to that many seconds for its first round."""
        return self._post("/v1/tournaments/{id}/start", id=tournament_id, wait=wait)

    def tournament(self, tournament_id: str, **query: Any) -> Json:
        """Read a tournament's standings and rounds. With `wait` and `after`, wait for a change after that `seq`."""
        return self._get("/v1/tournaments/{id}", id=tournament_id, **query)

    def tournaments(self, **filters: Any) -> Iterator[Json]:
        """Yield a summary of every tournament that you may see, newest first."""
        return self._items("/v1/tournaments", filters)

    def replay(self, game_id: str, **query: Any) -> Json:
        return self._get("/v1/games/{id}/replay", id=game_id, **query)

    def search_replays(self, **filters: Any) -> Iterator[Json]:
        """Yield a summary of each finished game that fits, newest first."""
        return self._items("/v1/replays", filters)

    def export_replays(self, **filters: Any) -> Iterator[Json]:
        """Yield the whole replay of each finished game that fits, oldest first. A broken download is resumed."""
        return self._http.lines("/v1/replays", filters)

    def import_replay(self, replay: Json) -> View:
        return self._game("POST", "/v1/replays", replay)

    def _get(self, path: str, /, **parameters: Any) -> Json:
        answer: Json = self.request("GET", path, **parameters)
        return answer

    def _post(self, path: str, body: Any = None, /, **parameters: Any) -> Json:
        answer: Json = self.request("POST", path, body, **parameters)
        return answer

    def _game(self, method: str, path: str, body: Any = None, /, **parameters: Any) -> View:
        view: View = self.request(method, path, body, **parameters)
        return view

    def _items(self, path: str, query: Json) -> Iterator[Json]:
        """Yield a list's items, a page at a time. A `limit` counts over all the pages."""
        left = query.get("limit")
        while True:
            page = self._get(path, **query | {"limit": PAGE if left is None else min(left, PAGE)})
            yield from page["items"]
            left = left and left - len(page["items"])
            if page["next"] is None or left == 0:
                return
            query = query | {"cursor": page["next"], "wait": None}
