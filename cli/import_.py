import zlib
from pathlib import Path

import click

from cli.maintenance import open_lines, open_service, progress, report
from cli.startup import data_dir_option


@click.command("import")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@data_dir_option
def import_(file: Path, data_dir: Path) -> None:
    """Fill an empty server from a FILE that `rftg export` wrote."""
    if not file.is_file():
        raise click.ClickException(f"{file} must be a file and not a pipe, since it is checked before it is stored.")
    with open_service(data_dir, may_be_new=True) as service:
        from service.operations import backups, reindexing

        try:
            with open_lines(file, "rb") as lines:
                count, checksum = backups.check_export(progress(lines, "checking"))
        except (OSError, EOFError, zlib.error) as error:
            raise click.ClickException(f"Cannot read {file}: {error}") from error
        with open_lines(file, "rb") as lines:
            backups.import_lines(service, progress(lines, "storing", count), checksum)
        unreadable = reindexing.reindex(service, progress)
        backups.finish_import(service.store)
    report(f"Imported {file}", unreadable)
