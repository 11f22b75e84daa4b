"""Declaring a route once, for Flask and for openapi.yaml alike."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal

from flask import Blueprint, Response, current_app, request
from marshmallow import Schema

from api.answers import response_to
from api.members import OPEN_OPERATIONS, not_a_member
from api.reading import (
    MAX_BODY_BYTES,
    parse_body,
    read_address,
    read_file,
    read_headers,
    read_language,
    read_query,
    read_token,
)
from api.request_log import note
from api.schemas.fields import Nothing
from api.sharing.pacing import turn
from engine.refusal import Refusal
from engine.table.table import Table
from engine.text.words import Words
from service.accounts.admission import Admitted, admit
from service.accounts.tokens import Credential
from service.games.access import Visitor
from service.languages import words_for
from service.service import Service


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
    names_version: str | None

    @property
    def player(self) -> str | None:
        return self.credential.player if self.credential else None

    @property
    def me(self) -> str:
        """Return the player, on a route that needs a token."""
        assert self.credential
        return self.credential.player

    @property
    def words(self) -> Words:
        return words_for(self.language)

    def load(self, game: str) -> Table:
        """Load a game, if the caller's token or link lets them see it."""
        return self.service.access.load(Visitor(self.player, self.query.get("key")), game)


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
        """Declare a route with `Operation`'s arguments.

        The handler gets a `Call` and the parts of the path. Its docstring is published in the spec.
        """
        operation = Operation(*args, **kwargs)
        query, headers, body = operation.query(), operation.headers(), operation.body()
        is_of_a_game = operation.path.startswith("/v1/games/{id}")
        has_body = operation.method not in ("GET", "DELETE")
        is_open, takes_ticket = operation.id in OPEN_OPERATIONS, "ticket" in query.fields

        def read(service: Service, game: str | None) -> Call:
            credential = names_version = content = None
            if service.settings.members_only and not is_open:
                credential, names_version = _admit_member(service, game if takes_ticket else None)
            elif operation.token != "none":
                credential, names_version = _admit(service, required=operation.token == "required")
            caller = credential.player if credential else read_address(request)
            turn().name = caller
            if operation.file_limit:
                content = _take_in_file(operation.file_limit)
            elif has_body:
                content = parse_body(_take_in_body(), body)
            else:
                turn().work()
            given = {} if operation.headers is Nothing else read_headers(request, headers)
            language, asked = read_language(request), read_query(request, query)
            return Call(service, credential, caller, language, asked, given, content, names_version)

        def register(handler: Handler) -> Handler:
            def view(**parts: str) -> Response:
                game = parts["id"] if is_of_a_game else None
                note(operation=operation.id, game=game and game[:64])
                call = read(current_app.extensions["service"], game)
                return response_to(handler(call, **parts), operation.status, call.language)

            # A name may hold a slash.
            rule = operation.path.replace("{name}", "<anything:name>").replace("{", "<").replace("}", ">")
            self.add_url_rule(rule, operation.id, view, methods=[operation.method])
            self.operations.append((operation, handler))
            return handler

        return register


def _take_in_body() -> bytes:
    mine = turn()
    with mine.connection.waiting():
        # The body is read first, so that a slow sender holds none of the caller's places.
        data = read_file(request, MAX_BODY_BYTES)
        mine.work()
    return data


def _take_in_file(limit: int) -> bytes:
    mine = turn()
    with mine.connection.waiting():
        mine.begin_upload()
        data = read_file(request, limit)
        mine.work_on_file()
    return data


def _admit_member(service: Service, game: str | None) -> Admitted:
    """Admit only a token or, where the route takes one, a ticket to this game."""
    admitted = _admit(service, required=False)
    if admitted.credential:
        return admitted
    if game and "ticket" in request.args:
        return Admitted(service.tokens.redeem(request.args["ticket"], game))
    raise not_a_member()


def _admit(service: Service, *, required: bool) -> Admitted:
    """Count the request against its token, or else its address.

    A bad token is refused even where none is needed, so that a player is never taken for a spectator.
    """
    limits = service.limits
    try:
        if token := read_token(request, required=required):
            return admit(limits, token)
    except Refusal as refusal:
        if refusal.code == "unauthenticated":
            limits.count("requests", read_address(request))
        raise
    limits.count("requests", read_address(request))
    return Admitted(None)
