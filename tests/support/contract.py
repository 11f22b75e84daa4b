"""Holds answers to openapi.yaml, and more strictly than clients should: an undocumented field or value fails too."""

import json
import re
from functools import cache

import yaml
from jsonschema_rs import Draft202012Validator

from tests.support.processes import ROOT

SPEC = yaml.load((ROOT / "openapi.yaml").read_text(encoding="utf-8"), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
# Each one's method, path and description, by its id.
OPERATIONS = {
    operation["operationId"]: (method.upper(), path, operation)
    for path, operations in SPEC["paths"].items()
    for method, operation in operations.items()
}
OTHER_PROBLEM = SPEC["components"]["responses"]["OtherProblem"]


def _strict(part):
    """Return a part of the spec without the room that it leaves for later servers."""
    if isinstance(part, list):
        return [_strict(each) for each in part]
    if not isinstance(part, dict):
        return part
    strict = {name: _strict(value) for name, value in part.items()}
    if "anyOf" in part:
        # The plain string beside an enumeration is for the values of later servers.
        strict["anyOf"] = [branch for branch in strict["anyOf"] if branch != {"type": "string"}]
    if "discriminator" in part:
        # The discriminator never leads to a fallback, and an error then names the field at fault.
        field, variants = part["discriminator"]["propertyName"], part["discriminator"]["mapping"]
        cases = [{"if": {"properties": {field: {"const": tag}}}, "then": {"$ref": to}} for tag, to in variants.items()]
        return {"type": "object", "required": [field], "properties": {field: {"enum": [*variants]}}, "allOf": cases}
    if "contentSchema" in part:
        strict["holdsJson"] = strict.pop("contentSchema")
    return strict


class _HoldsJson:
    """Checks what `contentSchema` only describes."""

    def __init__(self, _parent, schema, _path):
        self.schema = json.dumps(schema)

    def validate(self, text):
        _validator(self.schema).validate(json.loads(text))


_SCHEMAS = {
    name: _strict({"additionalProperties": False, **schema} if "properties" in schema else schema)
    for name, schema in SPEC["components"]["schemas"].items()
}


@cache
def _validator(schema):
    whole = {**_strict(json.loads(schema)), "components": {"schemas": _SCHEMAS}}
    return Draft202012Validator(whole, keywords={"holdsJson": _HoldsJson})


def check_shape(name, instance):
    _validator(json.dumps({"$ref": f"#/components/schemas/{name}"})).validate(instance)


def check_answer(method, path, response):
    assert response.status_code != 500, response.text
    responses = {}
    for its_method, template, operation in OPERATIONS.values():
        if its_method == method.upper() and re.fullmatch(
            re.sub(r"{\w+}", "[^/]+", template.replace("{name}", ".+")), path
        ):
            responses = operation["responses"]
    documented = responses.get(str(response.status_code), OTHER_PROBLEM)
    if "content" not in documented:
        assert not response.content
        return
    media_type = response.headers["Content-Type"].partition(";")[0]
    validator = _validator(json.dumps(documented["content"][media_type]["schema"]))
    for document in documents_in(response.content.decode(), media_type):
        validator.validate(document)
    if response.status_code >= 400:
        assert f"`{response.json()['code']}`" in documented["description"], response.text


def documents_in(text, media_type):
    if media_type == "application/x-ndjson":
        return [json.loads(line) for line in text.split("\n") if line]
    if media_type == "text/event-stream":
        messages = [dict(re.findall(r"^(\w+): (.*)$", block, re.MULTILINE)) for block in text.split("\n\n")]
        return [{name: int(value) if name == "retry" else value for name, value in m.items()} for m in messages if m]
    return [text if media_type in ("text/plain", "text/csv") else json.loads(text)]
