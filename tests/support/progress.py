"""For an export or a reindex that nobody watches."""


def quietly(items, label):
    return items
