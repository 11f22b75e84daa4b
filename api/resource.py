"""Declaring a route once, for Flask and for openapi.yaml alike."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal

import orjson
from flask import Blueprint, Response, current_app
from marshmallow import Schema

from api.reading import read_body, read_player, read_query
from api.schemas.fields import Nothing
from engine.text.words import ENGLISH, Words
from service.service import Service


@dataclass(slots=True)
class Call:
    """One request, read and checked."""

    service: Service
    player: str | None
    query: Any
    body: Any
    words: Words

    @property
    def me(self) -> str:
        """The player, on a route that needs a token."""
        assert self.player
        return self.player


Handler = Callable[..., Response | dict[str, Any]]


@dataclass(frozen=True)
class Operation:
    method: str
    path: str
    id: str
    answer: type[Schema]
    status: int = 200
    token: Literal["none", "optional", "required"] = "none"
    query: type[Schema] = Nothing
    body: type[Schema] = Nothing
    errors: tuple[str, ...] = ()  # besides those that the token, query and body bring
    examples: dict[str, Any] = field(default_factory=dict)  # of the body


class Resource(Blueprint):
    def __init__(self, name: str, description: str) -> None:
        super().__init__(name, __name__)
        self.description = description
        self.operations: list[tuple[Operation, Handler]] = []

    def operation(self, *args: Any, **kwargs: Any) -> Callable[[Handler], Handler]:
        """Takes `Operation`'s arguments. The handler gets a `Call` and the path's parts; its docstring is published."""
        operation = Operation(*args, **kwargs)
        query, body = operation.query(), operation.body()

        def register(handler: Handler) -> Handler:
            def view(**parts: str) -> Response:
                service: Service = current_app.extensions["service"]
                player = None
                if operation.token != "none":
                    player = read_player(service.accounts, required=operation.token == "required")
                content = None if operation.method in ("GET", "DELETE") else read_body(body)
                answer = handler(Call(service, player, read_query(query), content, ENGLISH), **parts)
                return answer if isinstance(answer, Response) else json_response(answer, operation.status)

            rule = operation.path.replace("{", "<").replace("}", ">")
            self.add_url_rule(rule, operation.id, view, methods=[operation.method])
            self.operations.append((operation, handler))
            return handler

        return register


def json_response(document: Any, status: int = 200) -> Response:
    """Answers skip marshmallow's `dump`, which is slow; tests hold them to their schemas instead."""
    return Response(orjson.dumps(document), status, {"Cache-Control": "no-store"}, mimetype="application/json")
