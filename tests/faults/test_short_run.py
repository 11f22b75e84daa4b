from tests.faults.harness import run


def test_nothing_is_lost_under_every_kind_of_fault():
    report = run(games=12, rounds=1, seed=1)
    assert report["answers"]["none"]
