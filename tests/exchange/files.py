"""Small files to import, and the steps of an import and an export as one call each."""

import json

from paradox_desk.assets import RESOURCES
from paradox_desk.desk.dossier import dossier
from paradox_desk.exchange.exporting import Format, export, select
from paradox_desk.exchange.importing import Choices, carry_out, plan_import
from paradox_desk.exchange.sources import read_sources
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.fields import strings_in

PNG = (RESOURCES / "sample" / "portraits" / "grey.png").read_bytes()


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def vault(folder, files):
    for name, content in files.items():
        write(folder / name, content)
    return folder


def take(desk, *paths, secret=False, **choices):
    """As with `--visible`, so that what is secret is so for a reason of its own."""
    plan = plan_import(desk, read_sources(paths), Choices(secret=secret, **choices))
    carry_out(desk, plan)
    return plan.report


def send(desk, out, audience=Audience.NARRATOR, ids=None):
    export(select(desk.campaign, audience, ids), out, Format.of(out))
    return out


def without_stamps(file):
    """As the first release wrote JSON."""
    return write(file, json.dumps(json.loads(file.read_bytes()) | {"stamps": {}}))


def change(path, old, new):
    """As someone does in another program."""
    held = path.read_bytes()
    assert old.encode() in held
    return write(path, held.replace(old.encode(), new.encode()))


def find(desk, name):
    return dossier(desk.current(), desk.current().follow(name, "").id)


def records(desk):
    reader = desk.current()
    return {key: reader.get(*key) for key in reader.inventory.record_keys()}


def words(items):
    return [item.text for item in items]


def told(report):
    return "\n".join(report.lines())


def for_players(desk):
    """Every word that players can read."""
    reader = desk.campaign.read(Audience.PLAYERS)
    return "\n".join(
        text for each in reader.listing() for text in strings_in(reader.entry(each.id))
    )


def filed(desk):
    """Each entry's kind, by its path."""
    return {"/".join(filter(None, (e.folder, e.name))): e.kind for e in desk.current().listing()}
