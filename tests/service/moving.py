"""Moving a service's data to another Redis."""

from dataclasses import replace
from itertools import islice

from service.games.unreadable import Unreadable
from service.operations import backups, reindexing
from service.service import Service
from tests.support.progress import quietly


def move_in(service, lines, most=None):
    backups.import_lines(service, islice(lines, most), backups.check_export(lines)[1])
    if most is None:
        reindexing.reindex(service, quietly)
        backups.finish_import(service.store)


def reindexed_and_moved(service):
    other = Service(replace(service.settings, redis_url=f"{service.settings.redis_url}?db=1"))
    lines = list(backups.export_lines(service, quietly, Unreadable()))
    backups.import_lines(other, lines, backups.check_export(lines)[1])
    backups.finish_import(other.store)
    for one in (service, other):
        assert reindexing.reindex(one, quietly) == {}
        yield one
