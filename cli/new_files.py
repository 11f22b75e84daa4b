"""Write the files that users ask commands for. A file gets its name only once it is whole."""

import os
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import BinaryIO

import click

force_option = click.option("--force", is_flag=True, help="Replace what an earlier run wrote.")


@contextmanager
def new_files(paths: Sequence[Path], force: bool) -> Iterator[list[BinaryIO]]:
    """Open files to write, and put them all in place if the block succeeds. Their folders are made if need be."""
    partials = [path.with_name(f"{path.name}.{os.getpid()}.partial") for path in paths]
    try:
        _check_free(paths, force)
        with ExitStack() as removing:
            with ExitStack() as closing:
                files: list[BinaryIO] = []
                for partial in partials:
                    partial.parent.mkdir(parents=True, exist_ok=True)
                    files.append(closing.enter_context(partial.open("wb")))
                    removing.callback(partial.unlink, missing_ok=True)
                yield files
            _check_free(paths, force)
            # The old ones go first, so that a crash here leaves no mix of old and new.
            for path in paths[1:]:
                path.unlink(missing_ok=True)
            for partial, path in zip(partials, paths, strict=True):
                partial.replace(path)
    except OSError as error:
        place = click.format_filename(paths[0] if len(paths) == 1 else paths[0].parent)
        raise click.ClickException(f"Cannot write to {place}: {error.strerror}.") from error


def _check_free(paths: Sequence[Path], force: bool) -> None:
    for path in filter(Path.exists, paths):
        if not path.is_file():
            raise click.ClickException(f"{click.format_filename(path)} is not a plain file. Choose another name.")
        if not force:
            raise click.ClickException(f"{click.format_filename(path)} exists already. --force replaces it.")
