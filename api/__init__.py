"""The HTTP API. Its processes hold nothing that matters."""
