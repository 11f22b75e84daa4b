"""What the files for Docker and for a release must agree on."""

import re
import tomllib

import yaml

from cli.web_server import GUNICORN
from tests.support.processes import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
COMPOSE = yaml.safe_load((ROOT / "docker-compose.yml").read_text())


def test_the_changelog_starts_with_this_version_and_gives_each_once():
    versions = re.findall(r"^## (\S+)", (ROOT / "CHANGELOG.md").read_text(), re.MULTILINE)
    assert versions[0] == PROJECT["project"]["version"]
    assert len(set(versions)) == len(versions)


def test_the_image_gets_the_source_and_nothing_else():
    packages = PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
    needed = {*packages, "README.md", "pyproject.toml", "requirements.txt"}
    copies = [line.split() for line in (ROOT / "Dockerfile").read_text().splitlines() if line.startswith("COPY")]
    assert {source for words in copies for source in words[1:-1]} == needed
    ignored = (ROOT / ".dockerignore").read_text().splitlines()
    assert "*" in ignored
    assert {line[1:] for line in ignored if line.startswith("!")} == needed


def test_nothing_in_compose_beats_the_settings_in_dot_env():
    ours = [service for service in COMPOSE["services"].values() if "build" in service]
    assert {("environment" in service, service["env_file"][-1]["path"]) for service in ours} == {(False, ".env")}


def test_the_gateway_passes_on_addresses_and_drops_an_idle_connection_before_the_api_does():
    caddyfile = COMPOSE["configs"]["gateway"]["content"]
    assert "trusted_proxies static 0.0.0.0/0 ::/0" in caddyfile
    assert int(re.search(r"keepalive (\d+)s", caddyfile)[1]) < GUNICORN["keepalive"]
