import os
import runpy
import shutil
import sys

import pytest

from paradox_desk.base.refusal import Refusal


@pytest.fixture
def archive(script, tmp_path):
    """Packs a stand-in for what PyInstaller makes."""

    def pack(system):
        for file in ("paradox-desk/program", "Paradox Desk.app/Contents", "licences/README.txt"):
            (tmp_path / "frozen" / file).parent.mkdir(parents=True)
            (tmp_path / "frozen" / file).touch()
        folder = tmp_path / "dist" / "paradox-desk"
        script("bundle").arrange(tmp_path / "frozen", folder, system)
        return script("bundle").compress(folder, system)

    return pack


@pytest.mark.parametrize(
    ("system", "ending", "holds"),
    [
        ("linux", ".tar.xz", {"program", "licences", "desktop", "install.sh"}),
        ("windows", ".zip", {"program", "licences"}),
        ("macos", ".tar.gz", {"Paradox Desk.app", "licences"}),
    ],
)
def test_archive_unpacks_to_one_folder_with_what_its_system_needs(
    archive, tmp_path, system, ending, holds
):
    packed = archive(system)
    assert packed.name.endswith(ending)
    shutil.unpack_archive(packed, tmp_path / "unpacked")
    assert {each.name for each in (tmp_path / "unpacked" / "paradox-desk").iterdir()} == holds


def test_archive_over_the_limit_fails_the_build(archive, script, monkeypatch):
    monkeypatch.setattr(script("bundle"), "MOST_MEGABYTES", 0)
    with pytest.raises(Refusal, match="The limit is 0"):
        archive("linux")


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux lacks Qt's libraries")
def test_bundle_is_built_only_with_every_library_that_its_users_may_need(script, monkeypatch):
    monkeypatch.setattr(script("bundle"), "EVERY", ("libabsent.so.7",))
    with pytest.raises(Refusal, match="needs libabsent"):
        script("bundle").main()


@pytest.fixture
def launch(packaging_folder, monkeypatch):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["paradox-desk", *arguments])
        with pytest.raises(SystemExit) as ended:
            runpy.run_path(str(packaging_folder / "launch.py"))
        return ended.value.code

    monkeypatch.setenv("LD_LIBRARY_PATH", "bundle")
    return run


def test_program_with_no_console_has_somewhere_to_write(launch, monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert launch("--help") == 0
    with sys.stdout as out, sys.stderr as errors:
        assert (out.write("時"), errors.write("間")) == (1, 1)


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux's loader is steered this way")
@pytest.mark.parametrize("users_own", [None, "mine"])
def test_other_programs_do_not_inherit_the_bundles_libraries(launch, monkeypatch, users_own):
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", users_own or "")
    launch("--version")
    assert os.environ.get("LD_LIBRARY_PATH") == users_own
