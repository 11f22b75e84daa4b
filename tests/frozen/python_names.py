"""What a bot author can rely on in Python, as lines of the promises."""

import inspect
from typing import get_type_hints, is_typeddict

import rftg
import rftg.env


def python_promises():
    for module in (rftg, rftg.env):
        for name in module.__all__:
            yield from _member(f"{module.__name__}.{name}", getattr(module, name))


def _member(name, member):
    yield name
    if is_typeddict(member):
        yield from (f"{name}[{key!r}]" for key in get_type_hints(member))
    elif inspect.isclass(member):
        yield from (f"{name} is a {base.__name__}" for base in member.__mro__[1:] if base.__module__ == "builtins")
        for attribute in vars(member):
            if not attribute.startswith("_") or attribute in ("__init__", "__iter__", "__len__", "__getitem__"):
                yield from _member(f"{name}.{attribute}", getattr(member, attribute))
    elif inspect.isroutine(member):
        yield from _parameters(name, inspect.signature(member).parameters.values())


def _parameters(name, parameters):
    for place, parameter in enumerate(parameters):
        yield f"{name} takes {parameter.name}"
        if parameter.kind is parameter.POSITIONAL_OR_KEYWORD:
            yield f"{name} takes {parameter.name} in place {place}"
    variable = (inspect.Parameter.VAR_POSITIONAL, inspect.Parameter.VAR_KEYWORD)
    yield f"{name} needs {[one.name for one in parameters if one.default is one.empty and one.kind not in variable]}"
