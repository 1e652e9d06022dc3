import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="The installer is for Linux")


class Machine:
    """A user with an awkward name, who has unpacked a bundle whose program only echoes."""

    def __init__(self, root, arrange):
        self.home, self.unpacked = root / "Zoë O'Neil $5", root / "Downloads" / "paradox-desk"
        self.data, self.program = self.home / ".local/share", self.home / ".local/lib/paradox-desk"
        for folder in ("licences", "paradox-desk"):
            (root / folder).mkdir()
        (root / "paradox-desk/paradox-desk").write_text('#!/bin/sh\necho "ran $*"\n', "utf-8")
        (root / "paradox-desk/paradox-desk").chmod(0o755)
        arrange(root, self.unpacked, "linux")

    def run(self, *command):
        variables = {"HOME": str(self.home), "PATH": os.environ["PATH"], "LC_ALL": "C.UTF-8"}
        return subprocess.run(command, env=variables, capture_output=True, encoding="utf-8")

    def install(self):
        return self.run(self.unpacked / "install.sh").returncode

    def remove(self):
        return self.run(self.program / "install.sh", "--remove").returncode


@pytest.fixture
def machine(tmp_path, script):
    return Machine(tmp_path, script("bundle").arrange)


def test_command_outlasts_the_download_and_a_second_install(machine):
    assert (machine.install(), machine.install()) == (0, 0)
    shutil.rmtree(machine.unpacked)
    assert machine.run(machine.home / ".local/bin/paradox-desk", "odds").stdout == "ran odds\n"


@pytest.mark.skipif(not shutil.which("desktop-file-validate"), reason="Needs desktop-file-utils")
def test_desktop_entry_is_valid_and_opens_campaigns(machine):
    machine.install()
    entry = machine.data / "applications/paradox-desk.desktop"
    checked = machine.run("desktop-file-validate", entry)
    assert (checked.returncode, checked.stdout) == (0, "")
    assert "O'Neil \\\\$5/.local/lib/paradox-desk/paradox-desk\" %f" in entry.read_text("utf-8")
    handlers = entry.with_name("mimeinfo.cache").read_text("utf-8")
    assert "application/x-paradox-desk=paradox-desk.desktop" in handlers


@pytest.mark.skipif(not shutil.which("update-mime-database"), reason="Needs shared-mime-info")
def test_campaign_is_known_by_its_name_and_by_its_header(machine, empty_file):
    machine.install()
    assert "application/x-paradox-desk:*.pdesk" in (machine.data / "mime/globs").read_text("utf-8")
    assert Path(empty_file).read_bytes()[68:72] in (machine.data / "mime/magic").read_bytes()


def test_bundle_that_fails_its_self_test_does_not_replace_one_that_works(machine):
    machine.install()
    (machine.unpacked / "paradox-desk").write_text("#!/bin/sh\nexit 1\n", "utf-8")
    assert machine.install() == 1
    assert machine.run(machine.program / "paradox-desk").returncode == 0


def test_removal_takes_the_program_and_no_campaign(machine):
    machine.install()
    (machine.data / "Paradox Desk").mkdir()
    for folder in (machine.data / "Paradox Desk", machine.program):
        (folder / "Mine.pdesk").touch()
    assert machine.remove() == 0
    assert len(list(machine.home.rglob("Mine.pdesk"))) == 2
    assert list((machine.home / ".local").rglob("paradox-desk*")) == []
