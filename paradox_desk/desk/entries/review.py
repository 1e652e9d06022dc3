"""What is amiss in a campaign whose file is sound: broken rules and broken links."""

from collections.abc import Iterator
from dataclasses import dataclass

from paradox_desk.desk.dossier import dossier
from paradox_desk.store.campaign import Campaign
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.fields import strings_in
from paradox_desk.text import links_in


@dataclass(frozen=True, order=True)
class EntryProblem:
    """Something that is amiss with one entry, in words."""

    entry: str
    text: str


def broken_rules(campaign: Campaign) -> Iterator[EntryProblem]:
    """A character's include those of its Steps or FX."""
    reader = campaign.read(Audience.NARRATOR)
    for listed in reader.listing():
        if listed.build_type and (held := dossier(reader, listed.id)):
            yield from (
                EntryProblem(listed.name, each.text) for each in held.problems(reader.rulebook)
            )


def broken_links(campaign: Campaign) -> Iterator[EntryProblem]:
    reader = campaign.read(Audience.NARRATOR)
    for id in reader.link_index.linking_nowhere():
        if reader.listed(id) and (held := dossier(reader, id)):
            texts = strings_in((held.entry, held.build, held.play))
            links = (link for text in texts for link in links_in(text) if link.expects_entry)
            for target in {link.target for link in links}:
                if not reader.follow(target, id):
                    where = "nowhere" if reader.is_unresolved(target) else "into the trash"
                    yield EntryProblem(held.entry.title, f"[[{target}]] leads {where}.")
