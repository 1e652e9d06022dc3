"""What the check on opening, and the backups, cost someone who is working."""

import shutil
from dataclasses import replace
from datetime import timedelta
from time import sleep

from paradox_desk.desk.desk import Desk
from paradox_desk.store.campaign import Campaign
from paradox_desk.store.records.entries import Entry
from tests.benchmarks.campaigns import large_campaign
from tests.benchmarks.harness import Figure, milliseconds, p95


def figures():
    path = large_campaign(20_000)
    copying = milliseconds(lambda: shutil.copy(path, path.with_suffix(".copy")))
    against = f"a plain copy of the file takes {copying:.0f} ms"
    with Campaign(path, writing=True) as campaign:
        desk = Desk(campaign)
        id = desk.current().listing(limit=1)[0].id

        def edit():
            desk.revise("Edit", Entry, id, lambda entry: replace(entry, text=f"{entry.text}."))

        def edit_during_backup():
            later = campaign.clock() + timedelta(hours=1)
            campaign.clock = lambda: later
            backup = campaign.keep_up()
            sleep(0.03)
            taken = milliseconds(edit)
            backup.result()
            return taken

        opening = milliseconds(lambda: campaign.start_check().result())
        yield Figure("The check and backup on opening, 20,000", opening, 2000, baseline=against)
        alone = f"an edit alone takes {p95(edit):.1f} ms"
        during = sorted(edit_during_backup() for _ in range(20))[18]
        yield Figure("An edit during a backup, 20,000", during, 16, baseline=alone)
        yield Figure("A look at the file, each second", p95(campaign.fault), 1)
        closing = milliseconds(campaign.close)
        yield Figure("Closing, with its backup, 20,000", closing, 2000, baseline=against)
