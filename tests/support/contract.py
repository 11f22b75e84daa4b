"""Holds answers to openapi.yaml, and more strictly than clients should: an undocumented field fails too."""

import re

import yaml
from jsonschema import Draft202012Validator, ValidationError, validators

from tests.support.processes import ROOT

SPEC = yaml.safe_load((ROOT / "openapi.yaml").read_text(encoding="utf-8"))
SCHEMAS = {
    f"#/components/schemas/{name}": {"additionalProperties": False, **schema} if "properties" in schema else schema
    for name, schema in SPEC["components"]["schemas"].items()
}


def _ref(validator, reference, instance, schema):
    yield from validator.descend(instance, SCHEMAS[reference])


def _one_of(validator, _, instance, schema):
    # Following the discriminator is many times quicker than trying every variant.
    discriminator = schema["discriminator"]
    variant = isinstance(instance, dict) and discriminator["mapping"].get(instance.get(discriminator["propertyName"]))
    if variant:
        yield from validator.descend(instance, SCHEMAS[variant])
    else:
        yield ValidationError(f"{instance!r} is none of the variants")


Validator = validators.extend(Draft202012Validator, {"$ref": _ref, "oneOf": _one_of})


def check_shape(name, instance):
    Validator({"$ref": f"#/components/schemas/{name}"}).validate(instance)


def check_answer(method, path, response):
    for template, operations in SPEC["paths"].items():
        if re.fullmatch(re.sub(r"{\w+}", "[^/]+", template), path) and method.lower() in operations:
            documented = operations[method.lower()]["responses"][str(response.status_code)]
            break
    else:
        documented = {"content": {"application/problem+json": {"schema": {"$ref": "#/components/schemas/Problem"}}}}
    if "content" not in documented:
        assert not response.content
        return
    media_type = response.headers["Content-Type"].partition(";")[0]
    schema = documented["content"][media_type]["schema"]
    if media_type.endswith(("/json", "+json")):
        Validator(schema).validate(response.json())
    if not response.ok and "description" in documented:
        assert f"`{response.json()['code']}`" in documented["description"]
