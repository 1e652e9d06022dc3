"""`check`: whether a campaign file is sound, and the rules and links that it breaks."""

from pathlib import Path
from typing import Annotated

import typer

from paradox_desk.base.numbers import counted
from paradox_desk.base.refusal import Refusal
from paradox_desk.cli.options import printable


def check(file: Annotated[Path, typer.Argument(metavar="FILE", help="The campaign.")]) -> None:
    """Check a campaign for damage, and list its broken rules and links. It changes nothing."""
    from paradox_desk.desk.entries.review import broken_links, broken_rules
    from paradox_desk.store.backups.copies import latest_good
    from paradox_desk.store.backups.lost_work import backup_with_lost_work
    from paradox_desk.store.campaign import Campaign
    from paradox_desk.store.file.connection import Damaged
    from paradox_desk.store.inspection import check_in_full
    from paradox_desk.store.reader import Audience

    try:
        with Campaign(file, writing=False) as campaign:
            check_in_full(file)
            entries = counted(campaign.read(Audience.NARRATOR).count(), "entry", "entries")
            found = {"rule": sorted(broken_rules(campaign)), "link": sorted(broken_links(campaign))}
    except Damaged as damage:
        good = latest_good(file)
        way_out = f"Its latest good backup is “{good.path}”." if good else "It has no backup here."
        raise Refusal(f"{damage} {way_out}") from damage
    print(f"“{file.name}” is sound, and holds {entries}.")
    if newer := backup_with_lost_work(file):
        print(f"It was replaced by an older or different copy. Work it lacks is in “{newer.path}”.")
    for what, findings in found.items():
        heading = counted(len(findings), f"broken {what}")
        print(f"{heading}:" if findings else f"No broken {what}s.")
        for each in findings:
            print(printable(f"  {each.entry}: {each.text}"))
