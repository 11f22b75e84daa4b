"""Sharing one API process among its callers, so that none can slow it or fill its memory. See docs/architecture.md."""
