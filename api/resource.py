"""Declaring a route once, for Flask and for openapi.yaml alike."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

import orjson
from flask import Blueprint, Response, current_app
from marshmallow import Schema

from api.envelope import note
from api.reading import read_address, read_body, read_file, read_headers, read_language, read_query, read_token
from api.schemas.fields import Nothing
from engine.refusal import Refusal
from engine.text.words import Words
from service.glimpse import Glimpse
from service.languages import words_for
from service.limits import Limits
from service.service import Service
from service.store.connection import Read
from service.tokens import Credential

VARY = "Accept, Accept-Encoding, Accept-Language, Authorization"


@dataclass(slots=True)
class Call:
    """One request, read and checked."""

    service: Service
    credential: Credential | None
    caller: str  # whom limits count against: the player, or else the address
    language: str
    query: Any
    headers: Any
    body: Any
    glimpse: Glimpse | None  # of the game in the path

    @property
    def player(self) -> str | None:
        return self.credential.player if self.credential else None

    @property
    def me(self) -> str:
        """The player, on a route that needs a token."""
        assert self.credential
        return self.credential.player

    @property
    def words(self) -> Words:
        return words_for(self.language)


Handler = Callable[..., Response | dict[str, Any] | None]


@dataclass(frozen=True)
class Operation:
    method: str
    path: str
    id: str
    answer: type[Schema] | None
    status: int = 200
    token: Literal["none", "optional", "required"] = "none"
    query: type[Schema] = Nothing
    headers: type[Schema] = Nothing
    body: type[Schema] = Nothing
    file_limit: int = 0  # if set, the body is a file of up to so many bytes, and the handler gets those
    errors: tuple[str, ...] = ()  # besides those that the token, query and body bring
    examples: dict[str, Any] = field(default_factory=dict)  # of the body
    media_types: tuple[str, ...] = ()  # of the answer, besides JSON
    also: dict[int, str] = field(default_factory=dict)  # other good statuses, and what they mean


class Resource(Blueprint):
    def __init__(self, name: str, description: str) -> None:
        super().__init__(name, __name__)
        self.description = description
        self.operations: list[tuple[Operation, Handler]] = []

    def operation(self, *args: Any, **kwargs: Any) -> Callable[[Handler], Handler]:
        """Takes `Operation`'s arguments. The handler gets a `Call` and the path's parts; its docstring is published."""
        operation = Operation(*args, **kwargs)
        query, headers, body = operation.query(), operation.headers(), operation.body()
        is_of_a_game = operation.path.startswith("/v1/games/{id}")

        def read(service: Service, game: str | None) -> Call:
            credential = glimpse = None
            if operation.token != "none":
                glimpse = Glimpse(service.games, game, with_log=operation.method == "GET") if game else None
                along = glimpse.reads if glimpse else ()
                credential = _admit(service.limits, along, required=operation.token == "required")
            caller = credential.player if credential else read_address()
            content = None
            if operation.method not in ("GET", "DELETE"):
                content = read_file(operation.file_limit) if operation.file_limit else read_body(body)
            given = {} if operation.headers is Nothing else read_headers(headers)
            return Call(service, credential, caller, read_language(), read_query(query), given, content, glimpse)

        def register(handler: Handler) -> Handler:
            def view(**parts: str) -> Response:
                game = parts["id"] if is_of_a_game else None
                note(operation=operation.id, game=game and game[:64])
                call = read(current_app.extensions["service"], game)
                answer = handler(call, **parts)
                if answer is None:
                    return Response(status=operation.status)
                response = answer if isinstance(answer, Response) else json_response(answer, operation.status)
                response.headers.add("Content-Language", call.language)
                response.headers.add("Vary", VARY)
                return response

            # A name may hold a slash.
            rule = operation.path.replace("{name}", "<path:name>").replace("{", "<").replace("}", ">")
            self.add_url_rule(rule, operation.id, view, methods=[operation.method])
            self.operations.append((operation, handler))
            return handler

        return register


def _admit(limits: Limits, along: Sequence[Read], *, required: bool) -> Credential | None:
    """A bad token is refused even where none is needed, lest a player be taken for a spectator."""
    try:
        if token := read_token(required=required):
            return limits.admit(token, along)
    except Refusal as refusal:
        if refusal.code == "unauthenticated":
            limits.count("requests", read_address())
        raise
    limits.count("requests", read_address(), along)
    return None


def json_response(document: Any, status: int = 200) -> Response:
    """Answers skip marshmallow's `dump`, which is slow; tests hold them to their schemas instead."""
    return Response(orjson.dumps(document), status, {"Cache-Control": "no-store"}, mimetype="application/json")
