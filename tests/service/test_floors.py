"""Results that older versions of two libraries got wrong. `make floors` checks the oldest that are admitted."""

import base64
import hmac

import pytest

from service.archive.ratings import UNRATED, rate, ratings_of
from workers.hook_requests import post


def test_a_tie_between_equals_leaves_their_skills_alone(service, players):
    game = {
        "rated": True,
        "seats": [{"player_id": player, "moved": True} for player in players],
        "result": {"winners": [0, 1], "ranks": [1, 1]},
    }
    service.store.transact(lambda transaction: rate(transaction, game))
    ratings = ratings_of(service.store, players)
    assert [(rating["games"], rating["mu"]) for rating in ratings] == [(1, pytest.approx(UNRATED["mu"]))] * 2


def test_a_signature_is_the_standards_and_not_only_the_librarys_own(receiver):
    key, body = bytes(range(232, 256)), '{"name":"エイダ"}'.encode()
    post(receiver.url, [f"whsec_{base64.b64encode(key).decode()}"], "id", body, allow_private=True)
    headers = receiver.take().headers
    digest = hmac.digest(key, f"id.{headers['webhook-timestamp']}.".encode() + body, "sha256")
    assert headers["webhook-signature"] == f"v1,{base64.b64encode(digest).decode()}"
