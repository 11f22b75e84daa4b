"""Schemathesis finds no 500, and no answer outside the spec.

A longer run also tries the limits of each field, and prints the statuses that it reached:

    FUZZ_CASES=120 FUZZ_SEED=7 .venv/bin/pytest -s tests/contract/test_fuzzing.py
"""

import io
import os
import random
from collections import Counter

import pytest
import requests

from tests.contract.grounding import Ground
from tests.support.contract import OPERATIONS, SPEC, check_answer

LONG = "FUZZ_CASES" in os.environ
CASES, SEED = int(os.environ.get("FUZZ_CASES", 6)), int(os.environ.get("FUZZ_SEED", 1))
CHECKS = ["not_a_server_error", "status_code_conformance", "content_type_conformance", "response_schema_conformance"]


@pytest.fixture(scope="module")
def schema():
    # Here, so that a run without these tests is spared seconds of importing.
    import schemathesis

    config = {
        "generation": {"with-security-parameters": False},
        "phases": {"coverage": {"unexpected-methods": ["GET", "PUT", "POST", "DELETE", "PATCH"]}},
        "checks": {"enabled": False} | {check: {"enabled": True} for check in CHECKS},
    }
    return schemathesis.openapi.from_dict(SPEC, config=schemathesis.Config.from_dict(config))


@pytest.fixture(scope="module")
def ground(server, backstage):
    return Ground(server, backstage)


@pytest.mark.parametrize("name", OPERATIONS)
def test_no_answer_is_outside_the_spec(schema, ground, name):
    operation, rng, statuses = schema.find_operation_by_id(name), random.Random(f"{SEED} {name}"), Counter()

    def send(case, **aim):
        response = ground.send(name, case, rng, **aim)
        statuses[response.status_code] += 1
        case.validate_response(response)
        # The spec leaves room for later servers, which this one must not use.
        check_answer(case.method, response.request.path_url.partition("?")[0], as_requests_has_it(response))
        return response

    plain = operation.Case(path_parameters={part.name: "" for part in operation.path_parameters})
    first = send(plain, to_succeed=True)
    assert first.status_code < 300, f"tests/contract/grounding.py must learn this operation: {first.text}"
    for case in cases_for(name, operation):
        send(case)
    print(f"\n{name}: {dict(sorted(statuses.items()))}")


def cases_for(name, operation):
    if name == "importReplay":
        # A replay is slow to generate and has thousands of limits, and damage to a real one gets further.
        damaged = [operation.Case(body={}, media_type="application/json") for _ in range(CASES)]
        return damaged + (generated(operation) if LONG else [])
    return generated(operation) + (boundaries(operation) if LONG else [])


def generated(operation):
    """Draw valid and invalid cases, all before any is sent. Hypothesis could not replay what changes a server."""
    from hypothesis import HealthCheck, Phase, given, seed, settings, strategies
    from schemathesis import GenerationMode

    cases = []

    @seed(SEED)
    @settings(
        max_examples=CASES,
        phases=[Phase.generate],
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(strategies.one_of([operation.as_strategy(mode) for mode in GenerationMode]))
    def draw(case):
        cases.append(case)

    draw()
    return cases


def boundaries(operation):
    """Return cases for both sides of each parameter's and field's limits, and for methods that the route refuses."""
    from schemathesis import GenerationMode

    schema = operation.schema
    config = schema.config.generation_for(operation=operation, phase="coverage")
    return list(schema.iter_coverage_cases(operation, generation_modes=list(GenerationMode), generation_config=config))


def as_requests_has_it(response):
    plain = requests.Response()
    plain.status_code, plain.raw = response.status_code, io.BytesIO(response.content)
    plain.headers.update({name: values[0] for name, values in response.headers.items()})
    return plain
