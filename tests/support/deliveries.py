"""Run webhook deliveries by hand."""

from service import keys
from workers.deliveries import deliver


def pending(service):
    return [key.rpartition(":")[2] for key in service.store.scan(keys.delivery(""))]


def deliver_all(service):
    """Run every pending delivery as if its time had come."""

    def hasten(transaction):
        for key in map(keys.delivery, pending(service)):
            transaction.put(key, transaction.get(key) | {"not_before": 0})

    service.store.transact(hasten)
    for id in pending(service):
        deliver(service, id)


def deliver_due(service):
    """Run the deliveries whose time has come, and then those that bundles were unpacked into."""
    for _ in range(2):
        for id in pending(service):
            deliver(service, id)
