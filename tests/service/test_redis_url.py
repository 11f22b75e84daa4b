import pytest

from service.redis_url import OPTIONS
from service.settings import BadSetting, Settings
from service.store.connection import Connection

SAMPLES = {"text": "a", "a whole number": "2", "a number of seconds above 0": "0.5", "true or false": "True"}
OWN_SAMPLES = {
    **dict.fromkeys(("ssl_ca_certs", "ssl_ca_path", "ssl_certfile", "ssl_keyfile"), __file__),
    **dict.fromkeys(("ssl_include_verify_flags", "ssl_exclude_verify_flags"), "VERIFY_X509_STRICT,VERIFY_DEFAULT"),
    "client_name": "club",
    "encoding": "utf-8",
    "socket_read_size": "4096",
    "ssl_cert_reqs": "none",
    "ssl_min_version": "772",
}


@pytest.mark.parametrize(
    ("url", "named"),
    [
        ("redis://:sesame@host?ssl=true", "start the URL with rediss://"),
        ("rediss://:sesame@host?tls=1", "Leave it out"),
        ("redis://host?ssl_cert_reqs=none", "needs TLS"),
        ("redis://host?pasword=sesame", "no option 'pasword'"),
        ("redis://host?decode_responses=True", "no option 'decode_responses'"),
        ("unix:///a?socket_keepalive=1", "no option 'socket_keepalive'"),
        ("rediss://host?ssl_cert_reqs=CERT_NONE", "required, optional or none"),
        ("rediss://host?ssl_exclude_verify_flags=STRICT", "such as VERIFY_X509_STRICT"),
        ("rediss://host?ssl_ca_certs=/no/such.pem", "ssl_ca_certs, but its file is missing"),
        (f"rediss://host?ssl_keyfile={__file__}", "needs ssl_certfile"),
        ("redis://host?db=one", "whole number"),
        *[(f"redis://host?socket_timeout={value}", "seconds above 0") for value in ("5s", "0", "-1", "nan", ".")],
        *[(f"redis://user:{password}@host/0", "percent-encoded") for password in ("a/sesame", "1/sesame", "1#sesame")],
        ("redis://user:1?sesame@host/0?db=1", "percent-encoded"),
        *[(url, "must look like") for url in ("REDIS://host", "redis://a..b", "redis://host/games", "unix://")],
    ],
)
def test_a_mistake_is_named_and_the_password_is_not(url, named):
    with pytest.raises(BadSetting, match=named) as refused:
        Settings(url)
    assert "sesame" not in str(refused.value)


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
@pytest.mark.parametrize("start", ["unix:///a", "redis://host/1", "rediss://[::1]:6380/"])
def test_redis_py_takes_every_option_that_is_admitted(start):
    options = OPTIONS[start.partition(":")[0]]
    query = "&".join(f"{name}={OWN_SAMPLES.get(name) or SAMPLES[kind]}" for name, (_, kind) in options.items())
    link = Connection(Settings(f"{start}?{query}")).redis.connection_pool.make_connection()
    assert (link.db, link.client_name, link.socket_timeout) == (2, "club", 0.5)
