"""Damage a replay file at random."""

import copy
import json

JUNK = [
    None,
    True,
    0,
    1,
    -1,
    2**70,
    1.5,
    float("nan"),
    "",
    "x",
    "\ud800",
    "{0}",
    "9999-12-31T23:59:59.999Z",
    [],
    [[]],
    {},
    {"a": []},
]
JUNK += ["gem-world", "move", "forked", "imported", "resigned", "started", "cancelled", "timeout"]


def places(value):
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(inner, dict | list) and key != "deck":
            yield from places(inner)


def mutated(document, rng):
    for _ in range(rng.randint(1, 2)):
        parent, key = rng.choice(list(places(document)))
        way = rng.random()
        if way < 0.2:
            del parent[key]
        else:
            parent[key] = copy.deepcopy(rng.choice(JUNK) if way < 0.8 else rng.choice([*places(document)])[0])
    data = bytearray(json.dumps(document).encode())
    if rng.random() < 0.1:
        data[rng.randrange(len(data))] = rng.randrange(256)
    return bytes(data[: rng.randrange(len(data))] if rng.random() < 0.05 else data)
