"""Campaigns that are thrown away when their test ends."""

from contextlib import contextmanager

from paradox_desk.desk.desk import Desk
from paradox_desk.store.campaign import Campaign


def spare_the_last_backup(campaign):
    """Closing backs up a campaign that was edited, which takes longer than most tests do."""
    campaign.edits = 0


@contextmanager
def desk_at(path, *dice):
    with Campaign(path, writing=True) as campaign:
        yield Desk(campaign, *dice)
        spare_the_last_backup(campaign)
