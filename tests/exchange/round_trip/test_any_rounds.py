"""However files cross, repeat or go astray, both sides end with the latest of every change.

Either side changes anything, once it has heard of the last change to that thing. Values come
back to what they were. ROUND_TRIPS=500 makes it a long search.
"""

import os
from random import Random

import pytest

from paradox_desk.desk.advancement.awards import award
from paradox_desk.desk.entries.editing import add, delete, restore
from paradox_desk.rules.advancement import Unit
from paradox_desk.store.records.entries import Entry, Fact
from paradox_desk.store.records.kinds import Kind
from tests.exchange.files import told
from tests.exchange.round_trip.post import two_sides

SENTENCES = ("The tide was out.", "Nobody rang a bell.", "Gulls kept watch for hours.")
FACTS = ("Wounded", "Owes the harbour master")
TRAITS = ("attribute.will", "attribute.body")
SLOTS = (*SENTENCES, *FACTS, *TRAITS, "Spark", "Veil")


def held(side, slot):
    who = side.who
    if slot in TRAITS:
        return side.level(slot)
    if slot in SENTENCES:
        return who.entry.text.count(slot)
    if slot in FACTS:
        return who.entry.facts.count(Fact(slot))
    return sum(each.entry.name == slot for each in who.owned)


def change(side, slot, random, made):
    entry, is_there = side.who.entry, held(side, slot)
    if slot in TRAITS:
        side.set_level(slot, random.choice([each for each in (3, 4, 5) if each != is_there]))
    elif slot in SENTENCES:
        text = entry.text.replace(slot, "") if is_there else f"{entry.text} {slot}"
        side.write(text=" ".join(text.split()))
    elif slot in FACTS:
        others = tuple(each for each in entry.facts if each.text != slot)
        side.write(facts=others if is_there else (*others, Fact(slot)))
    elif is_there:
        delete(side.desk, [made[slot]])
    elif side.desk.current().get(Entry, made.get(slot, "")):
        restore(side.desk, [made[slot]])
    else:
        made[slot] = add(side.desk, Kind.FX, side.id, slot)


@pytest.mark.parametrize("seed", range(int(os.environ.get("ROUND_TRIPS", 4))))
def test_both_sides_end_with_every_change(desk, another_desk, tmp_path, seed):
    random = Random(seed)
    sides = two_sides(desk, another_desk(), tmp_path, made_by_the_player=seed % 2)
    narrator, player = sides
    latest = {slot: (0, held(narrator, slot)) for slot in SLOTS}
    known = {side: dict(latest) for side in sides}
    post, made, earned = {side: [] for side in sides}, {}, 0

    def deliver(side, path, news):
        said = told(side.take(path))
        assert "Yours stays" not in said
        assert "concealed" not in said
        known[side] = {slot: max(known[side][slot], news[slot]) for slot in SLOTS}
        assert {e: held(side, e) for e in SLOTS} == {e: known[side][e][1] for e in SLOTS}

    for turn in range(1, 50):
        side, other = random.sample(sides, 2)
        what = random.choice(["change"] * 4 + ["send", "take"] * 2 + ["award", "conceal"])
        if what == "change" and known[side][slot := random.choice(SLOTS)] == latest[slot]:
            change(side, slot, random, made)
            known[side][slot] = latest[slot] = turn, held(side, slot)
        elif what == "send":
            post[other].append((side.send(), dict(known[side])))
            assert side is player or b"xyzzy" not in post[other][-1][0].read_bytes()
        elif what == "take" and post[side]:
            deliver(side, *random.choice(post[side][-3:]))
        elif what == "award":
            award(side.desk, [side.id], {Unit.POINT: 2}, f"Turn {turn}")
            earned += 2 * (side is narrator)
        elif what == "conceal":
            facts = narrator.who.entry.facts
            narrator.write(facts=(*facts, Fact(f"xyzzy{turn}", secret=True)))
    secrets = [each for each in narrator.who.entry.facts if each.secret]
    for side, other in (sides[::-1], sides):
        deliver(other, side.send(), dict(known[side]))
    assert known[narrator] == known[player] == latest
    assert narrator.who.earned == player.who.earned == earned
    assert [each for each in narrator.who.entry.facts if each.secret] == secrets
    assert "%%" not in player.who.entry.text + narrator.who.entry.text
