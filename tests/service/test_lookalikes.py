import pytest

from engine.refusal import Refusal
from tests.frozen.storing import FOLDERS, load_keys


def test_a_name_of_an_earlier_version_is_guarded_without_a_reindex(redis, service):
    load_keys(redis, FOLDERS[0])
    with pytest.raises(Refusal, match="looks like “Ada”"):
        service.accounts.register("Ad\u0430")


def test_names_that_only_differ_a_little_are_all_welcome(service):
    names = ["Zoe", "Zoë", "Mia", "Mla", "Ali", "All", "ボブ", "ホフ", "Ада", "Ada", "Вова", "Boba", "p 1", "p1"]
    assert [service.accounts.register(name)["name"] for name in names] == names


def test_a_deleted_name_leaves_no_trace_and_frees_its_lookalikes(service):
    service.accounts.forget(service.accounts.register("Ida")["id"])
    assert list(service.store.scan("look:")) == []
    assert service.accounts.register("Id\u0430")
