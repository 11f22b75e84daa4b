import gzip
from pathlib import Path

import click

from cli.maintenance import open_service, progress, report
from cli.startup import data_dir_option


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@data_dir_option
def export(file: Path, data_dir: Path) -> None:
    """Write the whole server to FILE, gzipped if it ends in .gz. It holds seeds and hooks' secrets, so guard it."""
    with open_service(data_dir, only_reads=True) as service:
        from service.games.unreadable import Unreadable
        from service.operations.backups import export_lines

        # An earlier export is replaced only by a whole one.
        partial, left_out = file.with_name(f"{file.name}.partial"), Unreadable()
        try:
            partial.touch(0o600)
            try:
                with gzip.open(partial, "wb", 6) if file.suffix == ".gz" else partial.open("wb") as output:
                    output.writelines(export_lines(service, progress, left_out))
                if left_out:
                    file = file.with_name(f"incomplete-{file.name}")
                partial.replace(file)
            finally:
                partial.unlink(missing_ok=True)
        except OSError as error:
            raise click.ClickException(f"Cannot write {file}: {error.strerror}.") from error
    report(f"Exported to {file}", left_out)
