"""Provide the `rftg` command. Subcommands import the service late, so that gevent can patch it first."""
