"""A tournament's hook, with its deliveries run by hand on a real Redis."""

from dataclasses import replace
from datetime import timedelta

import pytest
from standardwebhooks import Webhook

from service import keys
from service.games.unreadable import Unreadable
from service.notices import backlog, hooks
from service.notices.feeds import TOURNAMENT_NOTICE_TYPES
from service.operations import backups, reindexing
from service.service import Service
from tests.support.deliveries import deliver_all, pending
from tests.support.tournaments import do_work, entered, finish, resign, started
from workers import attempts
from workers.hook_bodies import CHATS

ROUND = ["pairings", "result", "standings"]
WHOLE = [*ROUND * 3, "tournament_over"]  # a round robin of three


@pytest.fixture
def service(service):
    return Service(replace(service.settings, hooks_allow_private=True))


def add(service, id, receiver, format="json", events=TOURNAMENT_NOTICE_TYPES):
    organiser = service.tournaments.load(id).organiser
    return service.hooks.add(organiser, receiver.url, events, format, None, "en", tournament=id)


def drain(service):
    for _ in range(50):
        deliver_all(service)
        if not pending(service):
            assert not [*service.store.scan(keys.backlog(""))]
            return
    raise AssertionError("A feed does not end.")


def heard(receiver):
    return [request.body["type"] for request in receiver.received if request.status == 200]


def test_a_failing_message_holds_back_the_later_ones_and_they_show_their_own_time(service, receiver):
    hook = add(service, (league := started(service, 3)).id, receiver)
    receiver.answer = lambda: 503
    deliver_all(service)
    finish(service, league.id)
    deliver_all(service)
    assert len(pending(service)) == 1
    receiver.answer = lambda: 200
    drain(service)
    assert heard(receiver) == WHOLE
    ids = [request.headers["webhook-id"] for request in receiver.received]
    assert (len(set(ids[:3])), len(set(ids))) == (1, len(WHOLE))
    standings = [request.body["data"]["standings"] for request in receiver.received]
    assert [sum(row["points"] for row in rows) for rows in standings if rows] == [1, 2, 3]
    assert [each["attempt"] for each in service.hooks.attempts(hook["owner"], hook["id"])[-4:]] == [1, 3, 2, 1]


def test_a_message_that_is_given_up_makes_way_for_the_next(service, receiver, monkeypatch):
    add(service, (league := started(service, 3)).id, receiver)
    finish(service, league.id)
    monkeypatch.setattr(attempts, "RETRY_FOR", timedelta(0))
    receiver.answer = lambda: 200 if receiver.received else 400
    drain(service)
    assert heard(receiver) == WHOLE[1:]


def test_a_commit_while_the_last_message_is_on_its_way_is_not_missed(service, receiver):
    add(service, (league := started(service, 3)).id, receiver)
    receiver.answer = lambda: finish(service, league.id) and 200
    drain(service)
    assert heard(receiver) == WHOLE


def test_a_long_notice_goes_on_where_it_stopped_even_on_another_server(service, redis, receiver, monkeypatch):
    monkeypatch.setitem(CHATS, "slack", CHATS["slack"]._replace(longest=100))
    add(service, started(service, 6).id, receiver, "slack")
    deliver_all(service)
    other = Service(replace(service.settings, redis_url=f"{redis.url}?db=1"))
    lines = [*backups.export_lines(service, lambda items, _: items, Unreadable())]
    backups.import_lines(other, lines, backups.check_export(lines)[1])
    reindexing.reindex(other, lambda items, _: items)
    assert [id for kind, id in other.store.due.everything() if kind == "delivery"] == pending(service)
    drain(other)
    texts = [request.body["text"].split("\n") for request in receiver.received]
    assert [(heading.endswith("(Continued.)"), line[:7]) for heading, line in texts] == [
        (False, "Table 1"),
        (True, "Table 2"),
        (True, "Table 3"),
    ]


def test_a_hook_hears_only_its_events_and_a_late_one_only_the_current_stage(service, receiver):
    league = started(service, 3)
    for _ in range(2):
        resign(service, service.tournaments.load(league.id).undecided()[0].game)
        do_work(service)
    hook = add(service, league.id, receiver, events=["pairings", "tournament_over"])
    drain(service)
    assert [request.body["data"]["round"] for request in receiver.received] == [3]
    service.hooks.set_enabled(hook["owner"], hook["id"], False)
    finish(service, league.id)
    assert not pending(service)
    service.hooks.set_enabled(hook["owner"], hook["id"], True)
    drain(service)
    assert heard(receiver) == ["pairings", "tournament_over"]


def test_a_hook_that_comes_on_just_as_its_feed_is_dropped_is_still_told(service, receiver, monkeypatch):
    hook = add(service, started(service, 3).id, receiver)
    service.hooks.set_enabled(hook["owner"], hook["id"], False)

    def read_and_then_enable(owner):
        monkeypatch.undo()
        found = service.hooks.all_of(owner)
        service.hooks.set_enabled(owner, hook["id"], True)
        return found

    monkeypatch.setattr(service.hooks, "all_of", read_and_then_enable)
    drain(service)
    assert heard(receiver) == ["pairings"]


def test_a_receiver_that_is_gone_ends_the_feed(service, receiver):
    hook = add(service, (league := started(service, 3)).id, receiver)
    finish(service, league.id)
    receiver.answer = lambda: 410
    drain(service)
    assert (len(receiver.received), service.hooks.all_of(hook["owner"])[0]["disabled_reason"]) == (1, "gone")


def test_twins_send_one_message_and_one_takes_over_from_the_other(service, receiver):
    league = started(service, 3)
    first, *others = (add(service, league.id, receiver) for _ in range(3))
    finish(service, league.id)
    receiver.answer = lambda: 503
    deliver_all(service)
    service.hooks.remove(first["owner"], first["id"])
    receiver.answer = lambda: 200
    drain(service)
    assert heard(receiver) == WHOLE
    for hook in others:
        assert Webhook(hook["secret"]).verify(receiver.received[-1].raw, receiver.received[-1].headers)


def test_a_full_backlog_records_the_loss(service, receiver, monkeypatch):
    monkeypatch.setattr(backlog, "MOST_WAITING", 1)
    league = started(service, 3)
    first, second = (add(service, league.id, receiver, format) for format in ("json", "slack"))
    (lost,) = service.hooks.attempts(second["owner"], second["id"])
    assert (lost["type"], lost["tournament"], lost["error"][:8]) == ("pairings", league.id, "Not sent")
    finish(service, league.id)
    assert service.hooks.attempts(first["owner"], first["id"]) == []
    drain(service)
    assert heard(receiver) == WHOLE


def test_a_hook_is_spent_a_day_after_its_tournament(service, receiver, monkeypatch):
    id = entered(service, 3)
    organiser = add(service, id, receiver)["owner"]

    def survives(wait):
        monkeypatch.setattr(hooks, "RETRY_FOR", wait)
        service.hooks.add(organiser, receiver.url, ["turn"], "json", None, "en")
        return service.hooks.all_of(organiser)[0]["tournament"] == id

    assert survives(timedelta(0))
    service.organising.cancel(organiser, id)
    assert survives(timedelta(days=1))
    assert not survives(timedelta(0))
    drain(service)
