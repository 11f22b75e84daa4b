"""Holds answers to openapi.yaml, and more strictly than clients should: an undocumented field or value fails too."""

import json
import re
from functools import lru_cache

import yaml
from jsonschema import Draft202012Validator, ValidationError, validators

from tests.support.processes import ROOT

SPEC = yaml.load((ROOT / "openapi.yaml").read_text(encoding="utf-8"), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
SCHEMAS = {
    f"#/components/schemas/{name}": {"additionalProperties": False, **schema} if "properties" in schema else schema
    for name, schema in SPEC["components"]["schemas"].items()
}
# Each one's method, path and description, by its id.
OPERATIONS = {
    operation["operationId"]: (method.upper(), path, operation)
    for path, operations in SPEC["paths"].items()
    for method, operation in operations.items()
}
OTHER_PROBLEM = SPEC["components"]["responses"]["OtherProblem"]


def _ref(validator, reference, instance, schema):
    yield from validator.descend(instance, SCHEMAS[reference])


def _one_of(validator, _, instance, schema):
    # Following the discriminator is many times quicker than trying every variant, and it never leads to a fallback.
    discriminator = schema["discriminator"]
    variant = isinstance(instance, dict) and discriminator["mapping"].get(instance.get(discriminator["propertyName"]))
    if variant:
        yield from validator.descend(instance, SCHEMAS[variant])
    else:
        yield ValidationError(f"{instance!r} is none of the variants")


def _any_of(validator, branches, instance, schema):
    # The plain string beside an enumeration is for the values of later servers.
    known = [branch for branch in branches if branch != {"type": "string"}]
    yield from Draft202012Validator.VALIDATORS["anyOf"](validator, known, instance, schema)


def _content_schema(validator, inner, instance, schema):
    yield from validator.descend(json.loads(instance), inner)


Validator = validators.extend(
    Draft202012Validator, {"$ref": _ref, "oneOf": _one_of, "anyOf": _any_of, "contentSchema": _content_schema}
)


def check_shape(name, instance):
    Validator({"$ref": f"#/components/schemas/{name}"}).validate(instance)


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
    _check_content(json.dumps(documented["content"][media_type]["schema"]), response.content, media_type)
    if response.status_code >= 400:
        assert f"`{response.json()['code']}`" in documented["description"], response.text


# Validating takes longer than serving, and tests often get the same answer again.
@lru_cache(maxsize=32)
def _check_content(schema, content, media_type):
    for document in documents_in(content.decode(), media_type):
        Validator(json.loads(schema)).validate(document)


def documents_in(text, media_type):
    if media_type == "application/x-ndjson":
        return [json.loads(line) for line in text.split("\n") if line]
    if media_type == "text/event-stream":
        messages = [dict(re.findall(r"^(\w+): (.*)$", block, re.MULTILINE)) for block in text.split("\n\n")]
        return [{name: int(value) if name == "retry" else value for name, value in m.items()} for m in messages if m]
    return [text if media_type == "text/plain" else json.loads(text)]
