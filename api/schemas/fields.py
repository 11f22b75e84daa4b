"""Short ways to write schemas. A field is required unless it is given a default."""

import dataclasses
import inspect
from collections import abc
from collections.abc import Iterable, Mapping
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from marshmallow import EXCLUDE, Schema, ValidationError, fields, validate
from marshmallow_oneofschema.one_of_schema import OneOfSchema

Field = fields.Field[Any]


class Nothing(Schema):
    """A request that takes no fields, and refuses any by name."""


class Shape(Schema):
    """The shape of an answer. A later version may add fields to it."""

    class Meta:
        unknown = EXCLUDE


class _OneOf(OneOfSchema):
    def load(self, data: Any, **kwargs: Any) -> Any:
        # The library's own messages repeat the value, however deeply it nests, and do not say what is allowed.
        if not isinstance(data, dict):
            raise ValidationError({"_schema": [f"Must be an object with `{self.type_field}`."]})
        if data.get(self.type_field) not in list(self.type_schemas):
            raise ValidationError({self.type_field: [f"Must be one of: {', '.join(self.type_schemas)}."]})
        return super().load(data, **kwargs)  # type: ignore[no-untyped-call]


class _List(fields.List[Any]):
    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> list[Any]:
        # The library would check every item first, however many there are.
        for validator in self.validators:
            if isinstance(validator, validate.Length) and isinstance(value, list):
                validator(value)
        return super()._deserialize(value, *args, **kwargs)


class StrictBoolean(fields.Boolean):
    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> bool:
        if not isinstance(value, bool):
            raise self.make_error("invalid")
        return value


def about(description: str = "", example: Any = None, *, null: bool = False, **kwargs: Any) -> dict[str, Any]:
    metadata = {"description": description} if description else {}
    metadata |= kwargs.pop("metadata", {}) | ({} if example is None else {"examples": [example]})
    if null:
        kwargs["allow_none"] = True
    return {"required": "load_default" not in kwargs, "metadata": metadata, **kwargs}


def text(*args: Any, **kwargs: Any) -> Field:
    return fields.String(**about(*args, **kwargs))


def choice(values: Iterable[str], *args: Any, **kwargs: Any) -> Field:
    return text(*args, validate=validate.OneOf(list(values)), **kwargs)


def time(description: str = "", **kwargs: Any) -> Field:
    return text(description, "2026-03-14T09:26:53.589Z", metadata={"format": "date-time"}, **kwargs)


def integer(*args: Any, **kwargs: Any) -> Field:
    return fields.Integer(strict=True, **about(*args, **kwargs))


def flag(*args: Any, **kwargs: Any) -> Field:
    return StrictBoolean(**about(*args, **kwargs))


def many(inner: Field, *args: Any, **kwargs: Any) -> Field:
    return _List(inner, **about(*args, **kwargs))


def cards(*args: Any, **kwargs: Any) -> Field:
    return many(text(), *args, **kwargs)


def nested(schema: type[Schema], *args: Any, **kwargs: Any) -> Field:
    return fields.Nested(schema, **about(*args, **kwargs))


def number(*args: Any, **kwargs: Any) -> Field:
    return fields.Float(**about(*args, **kwargs))


def query_integer(description: str, least: int, most: int, **kwargs: Any) -> Field:
    return fields.Integer(**about(description, validate=validate.Range(least, most), **kwargs))


def query_flag(*args: Any, **kwargs: Any) -> Field:
    return fields.Boolean(**about(*args, **kwargs))


def matching(pattern: str, error: str) -> validate.Validator:
    """Require a whole match. Python's `$` would let a trailing newline through, and the spec has no `\\Z`."""
    return validate.Regexp(f"^{pattern}$(?!\\n)", error=error)


def list_of(name: str, item: type[Schema], next: Field | None = None, **more: Field) -> type[Schema]:
    last = text("Always null: one page holds them all.", null=True)
    return shape(name, {"items": many(nested(item)), "next": next or last, **more})


def shape(name: str, members: Mapping[str, Field], description: str = "", base: type[Schema] = Shape) -> type[Schema]:
    return type(name, (base,), {**members, "__doc__": description})


def one_of(name: str, discriminator: str, variants: Mapping[str, type[Schema]]) -> type[Schema]:
    members = {"type_field": discriminator, "type_field_remove": False, "type_schemas": dict(variants)}
    return type(name, (_OneOf,), members)


def title(name: str) -> str:
    return name.replace("-", "_").title().replace("_", "")


def fields_of(cls: type[Any], nullable: Iterable[str] = ()) -> dict[str, Field]:
    """Make schema fields from a dataclass or a TypedDict, so that the engine's types are written once."""
    hints = get_type_hints(cls)
    names = hints if is_typeddict(cls) else [field.name for field in dataclasses.fields(cls)]
    return {name: _field(hints[name], null=name in nullable) for name in names}


def described(cls: type[Any], meanings: Mapping[str, str]) -> dict[str, Field]:
    """Make schema fields for those of a dataclass's fields that are given a description."""
    members = {name: field for name, field in fields_of(cls).items() if name in meanings}
    for name, meaning in meanings.items():
        members[name].metadata = {"description": meaning}
    return members


@cache
def _shape_of(cls: type[Any]) -> type[Schema]:
    doc = inspect.getdoc(cls) or ""
    # A dataclass that has no docstring is given its signature as one.
    return shape(cls.__name__, fields_of(cls), "" if doc.startswith(f"{cls.__name__}(") else doc)


def _field(hint: Any, *, null: bool = False) -> Field:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        (inner,) = (argument for argument in arguments if argument is not NoneType)
        return _field(inner, null=True)
    if origin is Literal:
        return choice(arguments, null=null)
    if origin is abc.Mapping:
        return fields.Dict(values=_field(arguments[1]), **about(null=null))
    if origin is abc.Sequence:
        return many(_field(arguments[0]), null=null)
    if dataclasses.is_dataclass(hint) or is_typeddict(hint):
        return nested(_shape_of(hint), null=null)
    return {str: text, int: integer, bool: flag}[hint](null=null)
