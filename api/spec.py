"""Makes openapi.yaml from the routes and their schemas."""

import inspect
import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from typing import Any

import orjson
import yaml
from apispec import APISpec
from apispec_oneofschema import MarshmallowPlugin

from api.members import OPEN_OPERATIONS
from api.problems import CODES, PROBLEM_TYPE
from api.resource import Handler, Operation
from api.routes.all import RESOURCES
from api.schemas.fields import Field, Nothing
from api.schemas.forward_compatibility import FALLBACKS, leave_room
from api.schemas.hooks import Notice
from api.schemas.logs import EntryMessage
from api.schemas.problems import Problem
from api.schemas.replays import Replay
from api.schemas.tournament_notices import TournamentNotice

DESCRIPTION = """\
Play Race for the Galaxy by turn. Register with `POST /v1/players`, create a game, and answer `you.prompt` until the
game is over: choose an option, and if it has a `pick`, name `min` to `max` of the cards in `from`.

Within v1, answers may gain fields, entry and event types, prompt kinds, error codes and values of any enumeration but a
game's `status` and `visibility`. Ignore what you do not know. `Accept-Language` chooses English or Japanese for
every `text`. Errors are RFC 9457 problem documents with a stable `code`. Times are RFC 3339 in UTC.

An operator can make a server readable by its members alone. There, only registration, the catalogue and the health
probes work without a token. Any other request without one gets `unauthenticated` with the reason `members_only`.
"""
JSON_SCHEMA = "https://json-schema.org/draft/2020-12/schema"
_SECURITY: dict[str, list[dict[str, list[str]]]] = {
    "none": [],
    "optional": [{"token": []}, {}],
    "required": [{"token": []}],
}
# OpenAPI 3.1 cannot describe a sequence, so for a stream this is the schema of each line or message.
_OTHER_ANSWERS = {
    "text/plain": {"type": "string"},
    "text/csv": {"type": "string"},
    "text/event-stream": EntryMessage,
    "application/x-ndjson": Replay,
}
# Any route can give these, most of them before the request has reached it.
_ANYWHERE = ("bad_request", "not_found", "method_not_allowed", "url_too_long", "headers_too_large", "internal_error")


class _Plugin(MarshmallowPlugin):  # type: ignore[misc]
    def init_spec(self, spec: APISpec) -> None:
        super().init_spec(spec)
        self.converter.add_attribute_function(_embedded_json)

    def schema_helper(self, name: str, definition: Any, schema: Any = None, **kwargs: Any) -> Any:
        """Publishes a schema's own docstring."""
        document = super().schema_helper(name, definition, schema=schema, **kwargs)
        if description := (schema if isinstance(schema, type) else type(schema)).__doc__:
            document["description"] = inspect.cleandoc(description)
        return document


def _embedded_json(_: Any, field: Field, **kwargs: Any) -> dict[str, Any]:
    """Describe a string that holds JSON. apispec would drop those keywords, which it does not know."""
    return {key: value for key, value in field.metadata.items() if key in ("contentMediaType", "contentSchema")}


@cache
def openapi_yaml() -> str:
    document = _openapi()
    leave_room(document["components"]["schemas"])
    return yaml.safe_dump(document, sort_keys=False, allow_unicode=True, width=120)


@cache
def replay_schema() -> bytes:
    """Return the replay's part of the spec as a JSON Schema. It takes only what this version writes."""
    schemas, needed = _openapi()["components"]["schemas"], ["Replay"]
    for name in needed:
        referred = re.findall(r"#/components/schemas/(\w+)", str(schemas[name]))
        needed += [other for other in dict.fromkeys(referred) if other not in needed]
    root, *parts = ({key: value for key, value in schemas[name].items() if key != "discriminator"} for name in needed)
    schema = {
        "$schema": JSON_SCHEMA,
        "title": "rftg replay",
        **root,
        "$defs": dict(zip(needed[1:], parts, strict=True)),
    }
    return orjson.dumps(schema, option=orjson.OPT_INDENT_2).replace(b"#/components/schemas/", b"#/$defs/")


def _openapi() -> Any:
    spec = APISpec(
        "rftg",
        "1",
        "3.1.0",
        plugins=[_Plugin()],
        info={"description": DESCRIPTION},
        servers=[{"url": "/"}],
    )
    spec.components.security_scheme("token", {"type": "http", "scheme": "bearer"})
    for resource in RESOURCES:
        spec.tag({"name": resource.name, "description": resource.description})
        for operation, handler in resource.operations:
            document = {"tags": [resource.name], **_operation(operation, handler)}
            spec.path(operation.path, operations={operation.method.lower(): document})
    for schema in (Notice, TournamentNotice, *FALLBACKS.values()):
        spec.components.schema(schema.__name__, schema=schema)
    spec.components.response("OtherProblem", _problem(_ANYWHERE))
    spec.options["webhooks"] = {
        "notice": _webhook("Notice", "A notice to a hook whose format is `json`"),
        "tournamentNotice": _webhook("TournamentNotice", "A notice to a tournament's hook whose format is `json`"),
    }
    # Through JSON, so that the YAML has no tuples and no aliases.
    return orjson.loads(orjson.dumps(spec.to_dict()))


def _webhook(schema: str, summary: str) -> dict[str, Any]:
    operation = {
        "operationId": f"receive{schema}",
        "summary": summary,
        "description": "Signed in the headers `webhook-id`, `webhook-timestamp` and `webhook-signature`.",
        "requestBody": {"content": {"application/json": {"schema": {"$ref": f"#/components/schemas/{schema}"}}}},
        "responses": {"2XX": {"description": "Delivered. After any other answer it is tried again, for a day."}},
    }
    return {"post": operation}


def _operation(operation: Operation, handler: Handler) -> dict[str, Any]:
    summary, _, description = (inspect.getdoc(handler) or "").partition("\n\n")
    parts = re.findall(r"{(\w+)}", operation.path)
    parameters: list[dict[str, Any]] = [
        {"in": "path", "name": part, "required": True, "schema": {"type": "string"}} for part in parts
    ]
    if operation.query is not Nothing:
        parameters.append({"in": "query", "schema": operation.query})
    if operation.headers is not Nothing:
        parameters.append({"in": "header", "schema": operation.headers})
    success: dict[str, Any] = {"description": summary}
    answers: dict[str, Any] = {"application/json": operation.answer} if operation.answer else {}
    answers |= {media_type: _OTHER_ANSWERS[media_type] for media_type in operation.media_types}
    if answers:
        success["content"] = {media_type: {"schema": schema} for media_type, schema in answers.items()}
    others = {
        str(status): ({} if status in (204, 304) else success) | {"description": meaning}
        for status, meaning in operation.also.items()
    }
    document = {
        "operationId": operation.id,
        "summary": summary.removesuffix("."),
        "description": description or summary,
        "security": _SECURITY[operation.token],
        "parameters": parameters,
        "responses": {str(operation.status): success, **others, **_problems(operation), "default": "OtherProblem"},
    }
    if operation.body is not Nothing:
        examples = {name: {"value": value} for name, value in operation.examples.items()}
        content = {"application/json": {"schema": operation.body, **({"examples": examples} if examples else {})}}
        document["requestBody"] = {
            "required": any(field.required for field in operation.body().fields.values()),
            "content": content,
        }
    return document


def _problems(operation: Operation) -> dict[str, Any]:
    codes = {"invalid_request", *operation.errors}
    if operation.id not in OPEN_OPERATIONS:
        codes |= {"unauthenticated", "rate_limited", "unavailable"}
    if "wait" in operation.query().fields and operation.method == "GET":
        codes.add("too_many_waits")
    if operation.method not in ("GET", "DELETE"):
        codes |= {"bad_request", "malformed_json", "body_too_large", "unsupported_media_type", "unavailable"}
    if "{" in operation.path:
        codes.add("not_found")  # An id that is empty, or holds a slash, makes the path no route's.
    by_status = defaultdict(list)
    for code, (status, _) in CODES.items():
        if code in codes:
            by_status[str(status)].append(code)
    return {status: _problem(group) for status, group in by_status.items()}


def _problem(codes: Iterable[str]) -> dict[str, Any]:
    description = "\n".join(f"- `{code}`: {CODES[code][1]}" for code in codes)
    return {"description": description, "content": {PROBLEM_TYPE: {"schema": Problem}}}
