"""Requests that fail on purpose."""

import re


def lose_reply(page, method, path):
    """Let the next such request reach the server, and drop its reply."""
    address = re.compile(rf"/v1{path}\?")

    def lose(route):
        if route.request.method != method:
            route.fallback()
            return
        assert route.fetch().ok
        route.abort()
        page.unroute(address, lose)

    page.route(address, lose)


def excuse_failed_requests(errors):
    """Take out the console's lines about failed requests, and leave any others."""
    errors[:] = [error for error in errors if not error.startswith("Failed to load resource")]
