import gc
import os
import shutil
from functools import lru_cache
from itertools import groupby, islice
from pathlib import Path
from random import Random

import pytest
from hypothesis import settings

from paradox_desk.pictures import web_copies
from paradox_desk.store import campaign as campaigns
from paradox_desk.store.backups.background_backup import BackgroundBackup
from paradox_desk.store.default_rulebook import default_rulebook
from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Entry
from paradox_desk.store.records.kinds import Kind
from tests import chance
from tests.desks import desk_at

os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Or each program that a test starts compiles anew.
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")
QUICK_IN_EACH_FILE = 2
THROUGH_THE_WINDOW = "tests/ui/test_first_evening.py"
SLOW = (
    *("/ui/", "/monkey/", "/playtest/", "test_any_", "test_self_test", "test_kills"),
    *("test_in_a_browser", "printing/test_secrets", "printing/test_layout"),
)
WITH_BACKUPS = (
    *("/store/", "/formats/", "/cli/", "/monkey/", "/ui/shell/", "test_file_faults"),
    *("test_older_campaign", "test_missing_campaign", "test_any_run_of_edits", THROUGH_THE_WINDOW),
)
MEMORY, ROOM_NEEDED = Path("/dev/shm"), 2**30


def pytest_configure(config):
    """Each edit waits for the disk, so the tests' files go on one in memory if there is room."""
    config.pluginmanager.register(chance)
    if os.access(MEMORY, os.W_OK):
        disk = os.statvfs(MEMORY)
        if disk.f_bavail * disk.f_frsize >= ROOM_NEEDED and not disk.f_flag & os.ST_NOEXEC:
            os.environ.setdefault("PYTEST_DEBUG_TEMPROOT", str(MEMORY))


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """The first few tests of each file are quick, unless its path is among the slow ones."""
    for path, tests in groupby(items, lambda item: item.nodeid.partition("::")[0]):
        if path == THROUGH_THE_WINDOW or not any(part in path for part in SLOW):
            for test in islice(tests, QUICK_IN_EACH_FILE):
                test.add_marker("quick")


def pytest_collection_finish():
    gc.freeze()  # All that has been imported lasts, and searching it for garbage takes long.
    gc.set_threshold(50_000)  # At the usual 700, it is searched for too often.


def pytest_sessionfinish():
    gc.freeze()  # Or pytest searches all that the tests have left, once more.


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test touches the real user's settings, backups or sample."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("PARADOX_DESK_HOME", str(folder))
    yield folder
    for backups in ("campaigns", "pictures"):
        shutil.rmtree(folder / backups, ignore_errors=True)


@pytest.fixture(autouse=True)
def few_backups(request, monkeypatch):
    """The check and backup before a first edit outlast most tests, so only some make them."""
    if not any(part in request.node.nodeid for part in WITH_BACKUPS):
        monkeypatch.setattr(BackgroundBackup, "_check_and_back_up", lambda *_: "")


@pytest.fixture(autouse=True)
def no_network(monkeypatch):
    """Whatever a test clicks, phones can be invited only to 127.0.0.1."""
    monkeypatch.setattr("ifaddr.get_adapters", list)


@pytest.fixture(scope="session", autouse=True)
def pictures_packed_once():
    """Many tests make a site of the sample, whose pictures come out the same each time."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(web_copies, "web_copy", lru_cache(64)(web_copies.web_copy))
        yield


@pytest.fixture(scope="session")
def rulebook():
    return default_rulebook()


@pytest.fixture(scope="session")
def empty_template(tmp_path_factory):
    path = tmp_path_factory.mktemp("template") / "Empty.pdesk"
    campaigns.create(path)
    return path


@pytest.fixture(scope="session")
def sample_template(tmp_path_factory):
    from paradox_desk.desk.sample import create_sample

    path = tmp_path_factory.mktemp("template") / "Sample.pdesk"
    create_sample(path)
    return path


@pytest.fixture
def empty_file(empty_template, tmp_path):
    return shutil.copy(empty_template, tmp_path / "Campaign.pdesk")


@pytest.fixture
def sample_file(sample_template, tmp_path):
    return shutil.copy(sample_template, tmp_path / "Sample.pdesk")


@pytest.fixture
def desk(empty_file):
    with desk_at(empty_file, Random(7)) as desk:
        yield desk


@pytest.fixture
def sample_desk(sample_file):
    with desk_at(sample_file, Random(7)) as desk:
        yield desk


@pytest.fixture
def note(desk):
    def add(name, **parts):
        entry = Entry(kind=Kind.NOTE, name=name, **parts)
        desk.apply(Edit(f"Add {name}", creating(entry)))
        return entry

    return add


@pytest.fixture
def narrator(desk):
    return desk.campaign.read(Audience.NARRATOR)


@pytest.fixture
def players(desk):
    return desk.campaign.read(Audience.PLAYERS)
