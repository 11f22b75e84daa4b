"""Firefox, through Selenium. Playwright drives only its own build of Firefox, which no package registry has."""

import asyncio
import os
import shutil
from concurrent.futures import ThreadPoolExecutor

import rattler
from platformdirs import user_cache_path
from selenium import webdriver

from tests.support.requiring import require

FIREFOXES = ("firefox-esr", "firefox")
GECKODRIVER = "geckodriver 0.37.*"
# geckodriver's profile turns off updates and telemetry. These stop the other downloads, and let no name be looked up.
QUIET = {"services.settings.server": "data:,#remote-settings-dummy/v1", "network.dns.disabled": True}
# Without it, a release of Firefox ignores `services.settings.server`.
HEEDS_SETTINGS = {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
# Spare processes and painting take CPU that no check needs.
THRIFTY = {
    "dom.ipc.processPrelaunch.enabled": False,
    "extensions.enabledScopes": 0,
    "fission.autostart": False,
    "layout.css.devPixelsPerPx": "0.5",
    "layout.frame_rate": 20,
    "ui.prefersReducedMotion": 1,
}


async def _install_geckodriver(prefix):
    records = await rattler.solve(["conda-forge"], [GECKODRIVER], virtual_packages=rattler.VirtualPackage.detect())
    await rattler.install(records, target_prefix=prefix, show_progress=False)


def find_geckodriver():
    """Find geckodriver on PATH, or fetch it once from conda-forge. Debian has none."""
    prefix = user_cache_path("rftg") / "geckodriver"
    if found := shutil.which("geckodriver") or shutil.which("geckodriver", path=prefix / "bin"):
        return found
    # Playwright may be running an event loop in this thread.
    with ThreadPoolExecutor() as pool:
        pool.submit(asyncio.run, _install_geckodriver(prefix)).result()
    return str(prefix / "bin" / "geckodriver")


def start_firefox():
    options = webdriver.FirefoxOptions()
    firefox = next(filter(None, map(shutil.which, FIREFOXES)), None)
    require(firefox, "Firefox on PATH")
    # The program on PATH may be a link, and geckodriver looks for files beside it.
    options.binary_location = os.path.realpath(firefox)
    options.enable_bidi = True
    options.add_argument("-headless")
    for name, value in (QUIET | THRIFTY | {"intl.accept_languages": "en"}).items():
        options.set_preference(name, value)
    # Given both programs, Selenium never runs its manager, which would download them and send statistics.
    service = webdriver.FirefoxService(find_geckodriver(), env=os.environ | HEEDS_SETTINGS)
    return webdriver.Firefox(options, service)
