from collections.abc import Iterator
from pathlib import Path

import click

from cli.maintenance import open_service, progress, report
from cli.startup import data_dir_option
from cli.user_files import UnreadableFile, max_mb_option, read_lines


@click.command("import")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@data_dir_option
@max_mb_option(128, "one line, which holds one game")
def import_(file: Path, data_dir: Path, max_mb: int) -> None:
    """Fill an empty server from a FILE that `rftg export` wrote. If that fails, the server is left empty."""
    if not file.is_file():
        raise click.ClickException(f"{file} must be a file and not a pipe, since it is checked before it is stored.")

    def lines() -> Iterator[bytes]:
        return (line for _, line in read_lines(str(file.absolute()), max_mb))

    with open_service(data_dir, may_be_new=True) as service:
        from service.operations import backups, reindexing

        try:
            count, checksum = backups.check_export(progress(lines(), "checking"))
            with backups.undone_on_failure(service.store, checksum):
                backups.import_lines(service, progress(lines(), "storing", count), checksum)
                unreadable = reindexing.reindex(service, progress)
                backups.finish_import(service.store)
        except UnreadableFile as error:
            raise click.ClickException(f"Cannot read {file}. {error}") from error
        except MemoryError:
            raise click.ClickException(f"There is not enough memory to import {file}.") from None
    report(f"Imported {file}", unreadable)
