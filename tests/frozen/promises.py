"""What a program can rely on, as a set of lines, from which a later version may take none away."""

from dataclasses import fields

from api.problems import CODES
from cli.main import rftg
from cli.replay_rows import COLUMNS
from service.settings import Settings, variable
from service.store.queues import WORK
from tests.frozen.python_names import python_promises
from tests.support.contract import OPERATIONS, SPEC


def promises():
    return {
        *(f"code {code} has status {status}" for code, (status, _) in CODES.items()),
        *(f"setting {variable(setting.name)}" for setting in fields(Settings)),
        *(f"work {kind} is {job} on {queue}" for kind, (queue, job) in WORK.items()),
        *_command("rftg", rftg),
        *python_promises(),
        *(f"table {table} has {column}" for table, columns in COLUMNS.items() for column in columns),
        *(line for name, operation in OPERATIONS.items() for line in _operation(name, *operation)),
        *(line for name, schema in SPEC["components"]["schemas"].items() for line in _schema(name, schema)),
    }


def _command(name, command):
    yield name
    yield from (f"{name} {flag}" for parameter in command.params for flag in parameter.opts)
    yield from (f"{name} reads {parameter.envvar}" for parameter in command.params if parameter.envvar)
    for word, inner in getattr(command, "commands", {}).items():
        yield from _command(f"{name} {word}", inner)


def _operation(name, method, path, operation):
    yield f"{name} is {method} {path}"
    parameters = operation.get("parameters", ())
    yield f"{name} needs {sorted(parameter['name'] for parameter in parameters if parameter.get('required'))}"
    if {} in (operation.get("security") or [{}]):
        yield f"{name} needs no token"
    if not operation.get("requestBody", {}).get("required"):
        yield f"{name} needs no body"
    for parameter in parameters:
        yield from _schema(f"{name} {parameter['in']} {parameter['name']}", parameter["schema"])
    for status, message in ({"request": operation.get("requestBody", {})} | operation["responses"]).items():
        for media_type, content in message.get("content", {}).items():
            yield from _schema(f"{name} {status} {media_type}", content.get("schema", {}))


def _schema(where, schema):
    yield where
    if "$ref" in schema:
        yield f"{where} is a {schema['$ref'].rpartition('/')[2]}"
    types = schema.get("type", [])
    yield from (f"{where} can be {type}" for type in ([types] if isinstance(types, str) else types))
    yield from (f"{where} can equal {value}" for value in schema.get("enum", ()))
    for inner in (*schema.get("anyOf", ()), *schema.get("oneOf", ()), *schema.get("allOf", ())):
        yield from _schema(where, inner)
    if "items" in schema:
        yield from _schema(f"{where}[]", schema["items"])
    for name, field in schema.get("properties", {}).items():
        yield from _schema(f"{where}.{name}", field)
    required = sorted(schema.get("required", ()))
    if schema.get("additionalProperties") is False:  # as only requests are
        yield f"{where} needs {required}"
    else:
        yield from (f"{where}.{name} is always there" for name in required)
