from service.archive import ratings


def rating(service, player):
    return ratings.ratings_of(service.store, [player])[0]


def board(service):
    return ratings.leaders(service.store, 0, 100)
