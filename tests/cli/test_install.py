import subprocess
import sys
import zipfile

from tests.support.processes import ROOT


def test_the_wheel_holds_every_file_of_the_source(tmp_path):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    (wheel,) = tmp_path.glob("rftg_server-*.whl")
    packed = {name for name in zipfile.ZipFile(wheel).namelist() if ".dist-info/" not in name}
    source = {
        str(file.relative_to(ROOT))
        for package in ("api", "bots", "cli", "engine", "rftg", "service", "workers")
        for file in (ROOT / package).rglob("*")
        if file.is_file() and "__pycache__" not in file.parts and not file.name.startswith(".")
    }
    assert packed == source
