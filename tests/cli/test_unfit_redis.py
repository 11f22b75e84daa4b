"""A Redis that cannot run the server is refused at the start, with the cause."""

import ssl

import pytest
import trustme
from redis import Redis

from cli.redis_binary import find_redis_server
from service.settings import Settings
from service.store.connection import Connection, StoreError
from service.store.fitness import ACL, Unfit, check_fit
from service.store.health import Health
from tests.support.client import ME, Client, bot
from tests.support.processes import PATIENCE, ROOT, free_port, redis_server, run_rftg, serve

ENOUGH = ACL.format(prefix="rftg:")


def url_of_user(redis, rules):
    redis.client.execute_command("ACL", "SETUSER", "club", "reset", "on", ">sesame", *rules.split())
    return redis.url.replace("unix://", "unix://club:sesame@")


def check(url, **how):
    check_fit(Connection(Settings(url)), **how)


def test_what_an_acl_lacks_is_named(redis):
    for rules, named in [
        ("~* +@all", r"the channels that rftg needs \(PUBLISH, SUBSCRIBE\)"),
        ("~* &rftg:hints +@all", "the channels"),
        ("~* &* +@all -@pubsub", "the channels"),
        ("~* &* +@all -@scripting", "the scripts"),
        ("~* &* +@all -script", r"the scripts that rftg needs \(SCRIPT\)"),
        ("~* &* +@all -@stream", "XADD"),
        ("~* &* +@all -multi", "transactions"),
        ("~other:* &* +@all", "the keys"),
        ("~* &* +@all -ping", "ping"),
    ]:
        with pytest.raises(Unfit, match=named):
            check(url_of_user(redis, rules))
    check(url_of_user(redis, f"{ENOUGH} -info"))
    assert redis.client.dbsize() == 0


def test_the_acl_in_the_docs_is_enough_for_a_game_and_a_backup(redis, tmp_path):
    assert ENOUGH in (ROOT / "docs" / "redis.md").read_text()
    url = url_of_user(redis, ENOUGH)
    with serve(tmp_path, REDIS_URL=url, RFTG_API_PROCESSES=1) as server:
        ada = Client(server.url).register()
        assert ada.move(ada.create(ME, bot()), wait=PATIENCE)["round"] == 1
        assert ada.read(ada.create(bot("easy"), bot("easy")), wait=PATIENCE)["result"]
        assert "NOPERM" not in server.output
    reader = url_of_user(redis, "~* +@read +@connection +@transaction")
    assert run_rftg("export", tmp_path / "all.jsonl", REDIS_URL=reader).returncode == 0


@pytest.mark.parametrize("command", ["serve --port 0", "api --port 0", "worker", "worker sweeper", "reindex"])
def test_every_command_refuses_with_the_cause(redis, command):
    run = run_rftg(*command.split(), REDIS_URL=url_of_user(redis, "~* +@all"))
    assert (run.returncode, run.stdout) == (1, "")
    assert run.stderr.startswith("Error: Cannot use the Redis at REDIS_URL: Its ACL denies this user the channels")


def test_other_unfit_servers_are_named(redis, monkeypatch):
    for url, named in [(f"{redis.url}?db=99", "database"), (redis.url.replace("//", "//nobody:guess@"), "password")]:
        with pytest.raises(Unfit, match=named):
            check(url)
    redis.client.config_set("maxmemory", 1)
    check(redis.url)  # A full Redis can still be read.
    redis.client.config_set("maxmemory", 0)
    with redis_server("--port", str(port := free_port()), "--bind", "127.0.0.1", "--rename-command", "XADD", "") as odd:
        with pytest.raises(Unfit, match="renamed them: XADD"):
            check(odd.url)
        redis.client.replicaof("127.0.0.1", port)
        with pytest.raises(Unfit, match="replica"):
            check(redis.url)
    check(redis.url, only_reads=True)
    monkeypatch.setattr(Redis, "info", lambda *_: {"redis_version": "6.0.16"})
    with pytest.raises(Unfit, match=r"It is Redis 6\.0\.16, and rftg needs Redis 7"):
        check(redis.url, only_reads=True)


def test_a_redis_that_was_away_at_the_start_is_not_ready_until_it_is_fit(redis):
    health = Health(Connection(Settings(url_of_user(redis, "~* +@all"))))
    with pytest.raises(StoreError):
        health.check_ready()
    assert "channels" in health.dangers()[0]
    url_of_user(redis, ENOUGH)
    assert health.dangers() == []


def test_a_certificate_that_is_refused_comes_with_advice(tmp_path, monkeypatch):
    authority, pem, port = trustme.CA(), tmp_path / "server.pem", free_port()
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    trustme.CA().cert_pem.write_to_path(tmp_path / "other.pem")
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(pem)
    tls = f"--bind 127.0.0.1 --tls-port {port} --tls-cert-file {pem} --tls-key-file {pem} --tls-auth-clients no"
    url = f"rediss://127.0.0.1:{port}?ssl_ca_certs={tmp_path}"
    with redis_server(*tls.split()):
        check(f"{url}/ca.pem")
        with pytest.raises(Unfit, match="as ssl_ca_certs"):
            check(f"{url}/other.pem")
        # As the docs say, ssl_ca_certs adds to the system's authorities.
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
        check(f"{url}/other.pem")

        def refuse_as_python_3_13_does(*_, **__):
            raise ssl.SSLError(1, "[SSL: CERTIFICATE_VERIFY_FAILED] CA cert does not include key usage extension")

        monkeypatch.setattr(ssl.SSLContext, "wrap_socket", refuse_as_python_3_13_does)
        with pytest.raises(Unfit, match="ssl_exclude_verify_flags=VERIFY_X509_STRICT"):
            check(f"{url}/ca.pem")


def test_a_binary_that_is_too_old_or_broken_is_passed_over(tmp_path, monkeypatch, capsys):
    programs = {
        "old/redis-server": "#!/bin/sh\necho Redis server v=6.0.16 sha=0",
        "broken/redis-server": "\0",
        "mute/redis-server": "#!/bin/sh",
        "new/valkey-server": "#!/bin/sh\necho Valkey server v=10.0.1 sha=0",
    }
    for name, text in programs.items():
        (program := tmp_path / name).parent.mkdir()
        program.write_text(text)
        program.chmod(0o755)
    monkeypatch.setenv("PATH", ":".join(str((tmp_path / name).parent) for name in programs))
    assert find_redis_server() == str(tmp_path.resolve() / "new/valkey-server")
    assert [line.partition(": ")[2] for line in capsys.readouterr().err.splitlines()] == [
        "it is version 6.0.16, and rftg needs 7 or later.",
        "it does not run.",
        "it does not tell its version.",
    ]
