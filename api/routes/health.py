"""Probes for load balancers and supervisors."""

from typing import Any

from api.resource import Call, Resource
from api.schemas.fields import choice, shape

resource = Resource("health", "Probes for load balancers and supervisors.")
Health = shape("Health", {"status": choice(["ok"])})


@resource.operation("GET", "/healthz", "getHealth", Health)
def health(call: Call) -> dict[str, Any]:
    """Check that the process answers."""
    return {"status": "ok"}


@resource.operation("GET", "/readyz", "getReadiness", Health, errors=("unavailable",))
def readiness(call: Call) -> dict[str, Any]:
    """Check that the process can reach its store."""
    call.service.store.health.check_ready()
    return {"status": "ok"}
