"""A campaign of 500 photos of 12 megapixels. It takes minutes, and 8 GB of disk."""

import os
import shutil
import subprocess
import sys
from dataclasses import replace
from datetime import timedelta
from statistics import median
from time import perf_counter

from PIL import Image

from paradox_desk.desk.desk import Desk
from paradox_desk.desk.entries.pictures import set_portrait
from paradox_desk.desk.sample import create_sample
from paradox_desk.exchange.sources import read_sources
from paradox_desk.store.backups import copies, picture_files
from paradox_desk.store.campaign import Campaign, create
from paradox_desk.store.home import home
from paradox_desk.store.inspection import check_in_full
from paradox_desk.store.records.entries import Entry
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.pictures import Picture
from tests.benchmarks.harness import Figure, milliseconds, p95
from tests.pictures import files

PHOTOS, _SIZE = 500, (4000, 3000)
_COMMAND = """
import atexit
from paradox_desk.cli.main import main
atexit.register(lambda: print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0]))
main()
"""
_START = """
import os, sys
from pathlib import Path
from PySide6.QtWidgets import QApplication
from paradox_desk.ui.app import open_window
app = QApplication([])
window = open_window(Path(sys.argv[1]))
app.processEvents()
window.repaint()
os._exit(window.workspace.tabs.view is None)
"""


def grainy_photo():
    """About 3 MB, as a phone's is."""
    grain = [Image.effect_noise((2000, 1500), 22).resize(_SIZE) for _ in "RGB"]
    return files.saved(Image.merge("RGB", grain), "JPEG", quality=80)


def make_vault(folder, photo, count):
    """The photo under many numbers, ten to a note, and a note that shows them all."""
    folder.mkdir()
    embeds = [f"![[{number}.jpg]]\n\n" for number in range(count)]
    for number in range(count):
        (folder / f"{number}.jpg").write_bytes(photo + b"%d" % number)
    for first in range(0, count, 10):
        (folder / f"Place {first}.md").write_text("".join(embeds[first : first + 10]))
    (folder / "Album.md").write_text("".join(embeds))
    return folder


def command(*arguments):
    """Its seconds, and its peak megabytes (Linux)."""
    began = perf_counter()
    said = subprocess.check_output([sys.executable, "-c", _COMMAND, *map(str, arguments)])
    return perf_counter() - began, int(said.split()[-1]) / 1024


def start(path):
    """Milliseconds from starting the process to a painted sheet."""
    return milliseconds(lambda: subprocess.check_call([sys.executable, "-c", _START, path]))


def copying(path):
    """Seconds to copy it and flush the copy."""
    began, copy = perf_counter(), path.with_suffix(".copy")
    with shutil.copy(path, copy).open("r+b") as written:
        os.fsync(written.fileno())
    taken = perf_counter() - began
    copy.unlink()
    return taken


def session(path):
    """Milliseconds for the check and backup on opening, an edit, a later backup, and closing."""
    with Campaign(path, writing=True) as campaign:
        desk = Desk(campaign)
        id = desk.current().listing([Kind.PLACE])[0].id

        def edit():
            desk.revise("Edit", Entry, id, lambda entry: replace(entry, text=f"{entry.text}."))

        opening, editing = milliseconds(lambda: campaign.start_check().result()), p95(edit)
        later = campaign.clock() + timedelta(hours=1)
        campaign.clock = lambda: later
        backing_up = milliseconds(lambda: campaign.keep_up().result())
        edit()
        return opening, editing, backing_up, milliseconds(campaign.close)


def pictures_in(path):
    with Campaign(path, writing=False) as campaign:
        reader = Desk(campaign).current()
        return {reader.get(*key) for key in reader.inventory.record_keys() if key[0] is Picture}


def compared(name, ours, base, goal, unit, against):
    baseline = f"{ours:.1f} {unit}, against {base:.1f} {unit} {against}"
    return Figure(name, ours / base, goal, "×", baseline)


def figures():
    (folder := home() / "photos").mkdir()
    try:
        yield from _figures(folder)
    finally:
        shutil.rmtree(folder)
        shutil.rmtree(picture_files.folder())


def _figures(folder):
    bare, few, full = (folder / f"{name}.pdesk" for name in ("Bare", "Few", "Full"))
    for path in (bare, few, full):
        create_sample(path)
    photo = grainy_photo()
    small, vault = make_vault(folder / "ten", photo, 10), make_vault(folder / "all", photo, PHOTOS)
    ten = "for 10 photos"

    reports = []
    read_sources([small], lambda *_: reports.append(perf_counter()))
    longest = max(b - a for a, b in zip(reports, [*reports[1:], perf_counter()], strict=True))
    yield Figure("The longest wait for progress while photos are read", longest * 1000, 500)
    one = median(milliseconds(Image.open(vault / "0.jpg").load) for _ in range(5)) / 1000
    (_, few_peak), (seconds, peak) = command("import", few, small), command("import", full, vault)
    with Campaign(full, writing=True) as campaign:  # The sheet that is shown at the start.
        first = Desk(campaign).current().listing([Kind.CHARACTER], 1)[0]
        set_portrait(Desk(campaign), first.id, Picture.at(vault / "0.jpg"))
    assert len(pictures_in(full)) > PHOTOS
    shutil.rmtree(vault)
    name = f"Import and back up {PHOTOS} photos, {full.stat().st_size / 1e9:.2f} GB"
    yield compared(name, seconds, one * PHOTOS, 2, "s", "to decode each with Pillow")
    yield compared("Its peak memory", peak, few_peak, 1.5, "MB", ten)

    none = "with no photos"
    starts = [[start(path) for path in (full, bare)] for _ in range(6)][1:]
    yield compared("Start", *map(median, zip(*starts, strict=True)), 1.2, "ms", none)
    runs = [[session(path) for path in (full, bare)] for _ in range(5)]
    for place, name in enumerate(("The check on opening", "An edit", "A backup", "Closing")):
        ours, base = (median(run[which][place] for run in runs) for which in (0, 1))
        yield compared(name, ours, base, 1.5, "ms", none)
    backups = copies.backups_of(full)
    size = sum(each.stat().st_size for each in (*backups, *picture_files.folder().iterdir()))
    name = f"The size of {len(backups)} backups"
    yield compared(name, size / 1e6, full.stat().st_size / 1e6, 1.1, "MB", "for the campaign")

    plain, a_copy = copying(full), "to copy the campaign's file"
    restored = folder / "Restored.pdesk"
    seconds = milliseconds(lambda: copies.restore(backups[0], restored, folder / "Gone")) / 1000
    check_in_full(restored)
    _require_whole(restored, full)
    yield compared("Restore", seconds, plain, 5, "s", a_copy)

    peaks = []
    for path in (few, full):
        out, again = path.with_suffix(".json"), folder / "Again.pdesk"
        create(again)
        exported = command("export", path, out, "--for", "narrator")
        peaks.append((exported, command("import", again, out)))
        _require_whole(again, path)
        out.unlink()
    ((_, few_out), (_, few_in)), ((exporting, peak_out), (importing, peak_in)) = peaks
    yield compared("Export as JSON", exporting, plain, 10, "s", a_copy)
    yield compared("Its peak memory", peak_out, few_out, 1.5, "MB", ten)
    yield compared("Import that", importing, one * PHOTOS, 2, "s", "to decode each with Pillow")
    yield compared("Its peak memory", peak_in, few_in, 1.5, "MB", ten)


def _require_whole(copy, original):
    """And then delete it."""
    assert pictures_in(copy) == pictures_in(original)
    copy.unlink()
