"""What an episode starts with: its campaign, and files to answer file dialogs with."""

import io
import shutil
from contextlib import redirect_stdout
from pathlib import Path
from random import Random

from PIL import Image

from paradox_desk.cli.main import run
from paradox_desk.desk.desk import Desk
from paradox_desk.desk.play.seating import add_by_name
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.desk.rulebook.toml_file import write_rulebook
from paradox_desk.rules.paradigm.magic.cast import Cast
from paradox_desk.rules.paradigm.ritual.moves import GatherQi
from paradox_desk.rules.paradigm.turn_order import BeginFight
from paradox_desk.rules.play.scenes import GiveRole
from paradox_desk.rules.table.state import Role
from paradox_desk.store.campaign import Campaign
from paradox_desk.store.default_rulebook import default_rulebook
from paradox_desk.store.reader import Audience

_ACTORS = ("Sister Agnes", "Tamsin Rook", "Daishin Mori", "Proctor Grey")
_AGENTS = ("Agent Jagger", "Agent Reyes", "Lucian Vale")
_TEXTS = {
    "Vault/People/Mara Quill.md": (
        "---\ntype: npc\naliases: [The Clerk]\ntags: [guild]\nage: 41\n---\n# Mara\n"
        "Owes [[Odo]] and [[Nobody]]. %%She is the mole.%%\n\n![[map.png|200]]\n\n"
        "## Secrets\n| Who | Owes |\n|---|---|\n| [[Agent Jagger]] | 3 |\n"
    ),
    "Vault/GM/Odo.md": "> [!warning] Liar\n> See [Mara](../People/Mara%20Quill.md).\n\n- [x] Met",
    "Vault/Pavel.md": "50%% off[^1] at <b>https://example.com</b>\n\n[^1]: ==Never==\n```\n%%\n",
    "Session 1.md": "We met [[Mara Quill]]. שלום 🎲\n",
    "cast.csv": "Name,Kind,Notes,Secret\nGuard,npc,Tall,\nGuard,npc,=1+1,yes\n,,stray,\n",
    "broken.json": '{"format": "paradox-desk", "entries": [',
    "broken.png": "no picture",
    "broken.toml": "[paradox",
    "broken.pdesk": "no campaign",
    "empty.md": "",
}


def prepare(folder):
    """Fill the folder that every episode of a run copies from."""
    files = folder / "files"
    for name, text in _TEXTS.items():
        (files / name).parent.mkdir(parents=True, exist_ok=True)
        (files / name).write_text(text, "utf-8")
    (files / "places.csv").write_bytes("Nom;Notes\r\nCafé;São\r\n".encode("cp1252"))
    for name, size in (("Vault/map.png", (900, 60)), ("face.jpg", (90, 120)), ("dot.gif", (1, 1))):
        Image.new("RGB", size, "teal").save(files / name)
    write_rulebook(default_rulebook(), files / "rules.toml")
    rules = (files / "rules.toml").read_text("utf-8")
    (files / "house rules.toml").write_text(rules.replace("value = 5\n", "value = 4\n"), "utf-8")
    _command("new", folder / "empty.pdesk")
    _command("new", "--sample", sample := folder / "sample.pdesk")
    _command("export", "--for", "narrator", sample, files / "Sample.json")
    _command("export", "--for", "players", sample, files / "For players.json")
    shutil.copy(sample, files / "Other.pdesk")
    _work_magic(shutil.copy(sample, folder / "fight.pdesk"), in_ritual=False)
    _work_magic(shutil.copy(sample, folder / "ritual.pdesk"), in_ritual=True)
    _seat(shutil.copy(sample, folder / "scene.pdesk"), _AGENTS)
    shutil.copy(folder / "fight.pdesk", folder / "players.pdesk")


def lay_out(prepared, start, folder):
    """Returns the episode's campaign."""
    shutil.copytree(prepared / "files", folder / "files")
    return Path(shutil.copy(prepared / f"{start}.pdesk", folder / "Campaign.pdesk"))


def _command(*words):
    with redirect_stdout(io.StringIO()):
        assert run(list(map(str, words))) == 0


def _seat(path, names):
    """The last is the opponent, so that an attack has a target from the start."""
    with Campaign(path, writing=True) as campaign:
        tabletop = Tabletop(Desk(campaign, Random(1)), campaign.read(Audience.NARRATOR))
        for name in names:
            add_by_name(tabletop, name)
        tabletop.make(GiveRole(tabletop.play.table.scene.seats[-1].who.id, Role.OPPONENT))


def _work_magic(path, *, in_ritual):
    """Two FX are cast. A fight then begins with them in force, or a ritual that outlasts them."""
    _seat(path, _ACTORS)
    with Campaign(path, writing=True) as campaign:
        tabletop = Tabletop(Desk(campaign, Random(1)), campaign.read(Audience.NARRATOR))
        ids = {each.name: each.id for each in tabletop.reader.listing()}
        witch, monk = ids["Tamsin Rook"], ids["Daishin Mori"]
        ids |= {fx.name: fx.id for who in (witch, monk) for fx in tabletop.reader.owned_by(who)}
        tabletop.make(Cast(monk, ids["Bamboo in Snow"], (monk,)), (6, 6))
        tabletop.make(Cast(witch, ids["Fade"], (witch,)), (6, 6))
        circle = ids["Sister Agnes"], monk
        ritual = GatherQi(witch, ids["Voodoo Doll"], 10, circle)
        tabletop.make(ritual if in_ritual else BeginFight())
        assert in_ritual or all(tabletop.play.actor(each).state.magic for each in (witch, monk))
