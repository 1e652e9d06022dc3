"""After any run of edits, exports and imports, no secret is out and no word typed here is gone.

Each sentence has a marker word of its own. MERGE_RUNS=2000 makes it a long search.
"""

import csv
import json
import os
import re
import shutil
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from itertools import count

from hypothesis import HealthCheck, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    rule,
    run_state_machine_as_test,
)

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.entries.editing import add, delete, set_secret
from paradox_desk.exchange.importing import Choices, carry_out, plan_import
from paradox_desk.exchange.packs import write_pack
from paradox_desk.exchange.sources import read_sources
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Entry, Fact
from paradox_desk.store.records.kinds import Kind
from paradox_desk.text import conceal
from tests.desks import desk_at
from tests.exchange.files import records, send, vault, write

MARKER = re.compile(r"mk\d{4}")
SENTENCE = re.compile(r"(?:The |A )?mk\d{4}(?: [a-z\d]+)*\.")
PICKS = st.integers(0, 59)
GAPS = st.sampled_from([" ", "\n\n", "\n- "])
CHANGES = st.sampled_from(["reword", "rewrite", "carry", "move", "cut"])
HOWS = CHANGES | st.sampled_from(["add", "comment", "unmark"])


def markers(value):
    return set(MARKER.findall(str(value)))


def picked(items, pick):
    items = list(items)
    return items[pick % len(items)] if items else None


def entries(desk, audience=Audience.NARRATOR):
    reader = desk.campaign.read(audience)
    return [reader.entry(each.id) for each in reader.listing()]


@contextmanager
def texts_of(path):
    """The notes of a file or folder, to be changed in place as another program would."""
    if path.is_dir():
        files = sorted(path.rglob("*.md"))
        parts = [each.read_text("utf-8").rpartition("---\n") for each in files]
        yield (texts := [text.strip() for *_, text in parts])
        for file, (head, rule_, _), text in zip(files, parts, texts, strict=True):
            write(file, head + rule_ + text)
        return
    if path.suffix == ".json":
        held = json.loads(path.read_bytes())
        rows = held["records"].get("Entry", [])
    else:
        with path.open(encoding="utf-8-sig", newline="") as file:
            rows = list(csv.DictReader(file))
    yield (texts := [row.get("text", "") for row in rows])
    for row, text in zip(rows, texts, strict=True):
        row["text"] = text
    if path.suffix == ".json":
        write(path, json.dumps(held))
        return
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(reversed(rows))


class Run(RuleBasedStateMachine):
    def __init__(self, template, folder):
        super().__init__()
        self.folder, self.numbers, self.opened = folder, count(), ExitStack()
        folder.mkdir()
        self.desk, self.player = (
            self.opened.enter_context(desk_at(shutil.copy(template, path)))
            for path in (folder / "Ours.pdesk", folder / "Player.pdesk")
        )
        self.files = []
        self.typed, self.concealed, self.cut_outside = set(), set(), set()
        self.rewritten_from = {}

    def teardown(self):
        self.opened.close()
        shutil.rmtree(self.folder)

    def sentence(self):
        number = next(self.numbers)
        return f"{('The ', 'A ', '')[number % 3]}mk{number:04}{' is here' * (number % 2)}."

    def prose(self):
        return f"{self.sentence()} {self.sentence()}\n\n%%{self.sentence()}%%\n\n{self.sentence()}"

    def revise(self, entry, **parts):
        self.desk.revise("Edit", Entry, entry.id, lambda it: replace(it, **parts))

    @initialize()
    def begin(self):
        notes = {f"{name}.md": f"---\nage: {self.sentence()}\n---\n{self.prose()}" for name in "AB"}
        rows = "".join(f'Guard,"{self.prose()}",{secret}\n' for secret in ("", "yes"))
        self.files += [
            vault(self.folder / "vault", notes),
            write(self.folder / "cast.csv", f"name,text,secret\n{rows}"),
        ]
        carry_out(self.desk, plan_import(self.desk, read_sources(self.files), Choices(False)))
        self.fx = add(self.desk, Kind.FX, name="Spark")
        self.revise(self.desk.current().entry(self.fx), text=(text := self.prose()))
        self.typed |= markers(text)

    @rule(pick=PICKS, place=PICKS, gap=GAPS, as_fact=st.booleans(), secretly=st.booleans())
    def type_here(self, pick, place, gap, as_fact, secretly):
        if entry := picked(entries(self.desk), pick):
            words = self.sentence()
            if as_fact:
                self.revise(entry, facts=(*entry.facts, Fact(words, secretly)))
            else:
                said = f"%%{words}%%" if secretly else words
                self.revise(entry, text=self.inserted(entry.text, said, place, gap))
            self.typed |= markers(words)
            self.concealed |= markers(words) if secretly else set()

    @rule(pick=PICKS, place=PICKS, what=st.sampled_from(["sentence", "word", "fact"]))
    def conceal_here(self, pick, place, what):
        entry = picked(entries(self.desk), pick)
        if entry and what == "fact" and (fact := picked(entry.facts, place)):
            facts = tuple(replace(each, secret=each.secret or each is fact) for each in entry.facts)
            self.revise(entry, facts=facts)
            self.concealed |= markers(fact) - self.public()
        elif entry:
            pattern = MARKER if what == "word" else SENTENCE
            if found := picked(pattern.finditer(entry.text), place):
                self.revise(entry, text=conceal(entry.text, found.span()))
                self.concealed |= markers(found[0]) - self.public()

    @rule(pick=PICKS, to_the_trash=st.booleans())
    def put_away(self, pick, to_the_trash):
        if entry := picked(entries(self.desk), pick):
            if to_the_trash:
                delete(self.desk, [entry.id])
            else:
                set_secret(self.desk, [entry.id], True)

    @rule(
        form=st.sampled_from([".json", ".csv", "", "pack"]),
        audience=st.sampled_from(Audience),
        via_player=st.booleans(),
        edits=st.lists(st.tuples(HOWS, PICKS, PICKS, GAPS), max_size=2),
    )
    def export(self, form, audience, via_player, edits):
        """Through a player's campaign it is changed there, and sent back for either audience."""
        with suppress(Refusal):  # There may be nothing to export.
            out = self.written(self.desk, form, audience)
            if via_player:
                carry_out(self.player, plan_import(self.player, read_sources([out]), Choices()))
                held = entries(self.player)
                texts = [each.text for each in held]
                for each in edits:
                    self.change(texts, *each)
                for entry, text in zip(held, texts, strict=True):
                    self.player.revise(
                        "Edit", Entry, entry.id, lambda e, t=text: replace(e, text=t)
                    )
                out = self.written(self.player, form, list(Audience)[len(edits) % 2])
            else:
                with texts_of(out) as texts:
                    for each in edits:
                        self.change(texts, *each)
            self.files.append(out)

    @rule(file=PICKS, how=HOWS, pick=PICKS, place=PICKS, gap=GAPS, at_once=st.booleans())
    def change_a_file(self, file, how, pick, place, gap, at_once):
        with texts_of(picked(self.files, file)) as texts:
            self.change(texts, how, pick, place, gap)
        if at_once:
            self.take(file, False, None)

    @rule(file=PICKS, pick=PICKS, how=CHANGES, gap=GAPS)
    def conceal_here_what_a_file_then_changes(self, file, pick, how, gap):
        with texts_of(picked(self.files, file)) as texts:
            marker = picked(sorted(markers(texts) & self.public()), pick)
            for entry in entries(self.desk) if marker else ():
                spans = (each.span() for each in re.finditer(marker, entry.text))
                self.revise(entry, text=conceal(entry.text, *spans))
            self.concealed |= {marker} - self.public()
            for one, text in enumerate(texts):
                held = [MARKER.search(each)[0] for each in SENTENCE.findall(text)]
                if marker in held:
                    self.change(texts, how, one, held.index(marker), gap)
                    break
        self.take(file, False, None)

    @rule(pick=PICKS, secretly=st.booleans())
    def change_a_fact_in_a_file(self, pick, secretly):
        note, new = picked(sorted(self.files[0].iterdir()), pick), self.sentence()
        _, old, text = note.read_text("utf-8").split("---\n")
        self.rewritten_from[MARKER.search(new)[0]] = MARKER.search(old)[0]
        write(note, f"---\nage: {new}\n{'secret: true' * secretly}\n---\n{text}")

    @rule(file=PICKS)
    def lose_the_stamps(self, file):
        path = picked(self.files, file)
        for each in path.rglob("*.md") if path.is_dir() else [path]:
            write(each, re.sub(rb"\b[np]\w{10}/\d+/", b"", each.read_bytes()))

    @rule(file=PICKS, secret=st.sampled_from([False, None]), unticked=st.none() | PICKS)
    def take(self, file, secret, unticked):
        sources, choices = read_sources([picked(self.files, file)]), Choices(secret)
        before, trash = records(self.desk), self.desk.current().trash()
        public = self.public()
        plan = plan_import(self.desk, sources, choices)
        if unticked is not None and plan.report.outcomes:
            choices.ticks = {picked(plan.report.outcomes, unticked).key: False}
            plan = plan_import(self.desk, sources, choices)
        carry_out(self.desk, plan)
        withheld = self.concealed | (markers(before) - public)
        heirs = {new for new, old in self.rewritten_from.items() if old in self.concealed}
        assert not (self.public() - public) & (withheld | heirs)
        assert not self.typed - self.cut_outside - markers(records(self.desk))
        assert self.desk.current().trash() == trash
        assert plan_import(self.desk, sources, choices).is_empty

    def public(self):
        return markers(entries(self.desk, Audience.PLAYERS))

    def written(self, desk, form, audience):
        out = self.folder / f"{next(self.numbers)}{form.replace('pack', '.json')}"
        if form == "pack":
            write_pack(desk.campaign, [self.fx], out)
            return out
        return send(desk, out, audience)

    def inserted(self, text, words, place, gap):
        at = picked([*(each.end() for each in SENTENCE.finditer(text)), len(text)], place)
        return (text[:at] + gap + words + text[at:]).strip()

    def change(self, texts, how, pick, place, gap):
        if not texts:
            return
        text = texts[one := pick % len(texts)]
        found = picked(SENTENCE.finditer(text), place)
        new = self.sentence()
        if how == "unmark":
            texts[one] = text.replace("%%", "")
        elif how in ("add", "comment") or not found:
            texts[one] = self.inserted(text, new if how == "add" else f"<!-- {new} -->", place, gap)
        else:
            old, [marker] = found[0], markers(new)
            instead = {"reword": f"{old[:-1]} and {marker}.", "rewrite": new}.get(how, "")
            texts[one] = text[: found.start()] + instead + text[found.end() :]
            if how in ("reword", "rewrite"):
                self.rewritten_from[marker] = MARKER.search(old)[0]
            if how in ("rewrite", "cut", "carry"):
                self.cut_outside |= markers(old)
            if how in ("move", "carry"):
                to = (one + (how == "carry")) % len(texts)
                texts[to] = self.inserted(texts[to], old, pick, gap)


def test_no_secret_gets_out_and_no_typed_word_is_lost(empty_template, tmp_path):
    numbers = count()

    @seed(int(os.environ.get("MERGE_SEED", "1")))
    def run():
        return Run(empty_template, tmp_path / str(next(numbers)))

    limits = settings(
        max_examples=int(os.environ.get("MERGE_RUNS", "8")),
        stateful_step_count=20,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(run, settings=limits)
