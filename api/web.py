"""The browser client, which is plain files."""

from flask import Blueprint, Response

POLICY = "; ".join(
    [
        "default-src 'none'",
        *(f"{kind}-src 'self'" for kind in ("script", "style", "img", "connect", "manifest", "worker")),
        "base-uri 'none'",
        "form-action 'none'",
        "frame-ancestors 'none'",
        # The one policy allowed gives the service worker's address, so the browser turns no string into markup.
        "require-trusted-types-for 'script'",
        "trusted-types service-worker",
    ]
)

web = Blueprint("web", __name__, static_folder="static")


@web.get("/")
def home() -> Response:
    return web.send_static_file("index.html")


@web.get("/service-worker.js")
def service_worker() -> Response:
    """Serve the worker from the root, since its scope cannot reach above its own address."""
    return web.send_static_file("service-worker.js")


@web.after_request
def add_headers(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = POLICY
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "no-referrer"
    # Kept, but checked by its ETag, so that an upgrade never mixes old modules with new.
    response.headers["Cache-Control"] = "no-cache"
    return response
