"""The preview of a change of rules, in a campaign of 2,000 different FX."""

from dataclasses import replace
from random import Random

from PySide6.QtCore import QEvent
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication

from paradox_desk.desk.dossier import dossier
from paradox_desk.desk.rulebook import proposals
from paradox_desk.desk.rulebook.editing import revised
from paradox_desk.desk.rulebook.sections import section_of
from paradox_desk.rules.characters.actor import Actor, Level
from paradox_desk.rules.characters.fx import FX, Casting, EffectPick, Reach, hand_picked_options
from paradox_desk.rules.characters.picks import Pick, take
from paradox_desk.store import campaign
from paradox_desk.store.default_rulebook import default_rulebook
from paradox_desk.store.home import home
from paradox_desk.store.records.entries import ActorBuild, ActorPlay, Approval, Entry, FXBuild
from paradox_desk.store.records.kinds import Kind
from paradox_desk.ui.rulebook.pricing_bar import PricingBar
from tests.benchmarks.campaigns import name_of, painted, window_on
from tests.benchmarks.harness import Figure, milliseconds, percentile

ACTORS, FX_EACH, RUNS = 200, 10, 20
CHANGES = {"test_dice": "3d6", "cost_method": "percent", "modifier.gestures": "1/3"}


def records():
    random, rulebook = Random(5), default_rulebook()
    options, seen = hand_picked_options(rulebook), set()
    for number in range(ACTORS):
        actor = Entry(kind=Kind.CHARACTER, name=name_of(number))
        levels = tuple(Level(each.key, random.randint(1, 5)) for each in rulebook.paradigm.traits)
        yield from (actor, ActorPlay(id=actor.id))
        yield ActorBuild(id=actor.id, actor=Actor(belief="Signs", levels=levels))
        while len(seen) < (number + 1) * FX_EACH:
            picks = ()
            for option in random.sample(options, random.randint(0, 3)):
                picks = take(
                    picks, Pick(option.key, detail="at night" * bool(option.asks)), options
                )
            effects = random.sample(rulebook.paradigm.effects, random.randint(1, 2))
            fx = FX(
                effects=tuple(EffectPick(each.key, random.randint(1, 3)) for each in effects),
                casting=random.choice(list(Casting)),
                reach=random.choice(list(Reach)),
                modifiers=picks,
            )
            if fx not in seen:
                seen.add(fx)
                entry = Entry(kind=Kind.FX, name=name_of(ACTORS + len(seen)), owner=actor.id)
                yield from (entry, FXBuild(id=entry.id, fx=replace(fx, belief="It is written.")))
                yield Approval(id=entry.id, fx=fx)


def figures():
    path = home() / "2000 FX.pdesk"
    campaign.create(path, list(records()))
    with window_on(path) as window:
        desk = window.files.desk
        rulebook = desk.rulebook
        for key, value in CHANGES.items():
            rulebook = revised(rulebook, section_of(rulebook, key), key, {"value": value})
        proposals.propose(desk, "Change", rulebook)
        window.findChild(QAction, "rulebook").trigger()
        painted()

        def preview():
            stalls.append(milliseconds(window.findChild(QAction, "review_rules").trigger))
            while QApplication.activeModalWidget().findChild(PricingBar).job.busy:
                stalls.append(milliseconds(QApplication.processEvents))
            painted()

        times, stalls, longest = [], [], []
        for _ in range(RUNS):
            desk.rulebook.remembered.clear()  # Each run prices every FX afresh.
            stalls.clear()
            times.append(milliseconds(preview))
            longest.append(max(stalls))
            QApplication.activeModalWidget().reject()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            painted()
        reader = desk.current()
        actors = reader.listing([Kind.CHARACTER])
        baseline = milliseconds(lambda: [dossier(reader, each.id) for each in actors])
    slow = percentile(times)
    against = f"{slow / baseline:.2f} × reading the same sheets one by one ({baseline:.0f} ms)"
    name = "Rules preview, 2,000 FX, new dice, method and discount"
    yield Figure(name, slow, 500, baseline=against)
    yield Figure("Its longest stall", percentile(longest), 100)
