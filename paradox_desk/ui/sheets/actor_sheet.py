"""An Actor's character sheet."""

from dataclasses import replace

from PySide6.QtWidgets import QLabel, QLineEdit, QProgressBar, QPushButton, QWidget

from paradox_desk.base.numbers import plain, signed
from paradox_desk.desk.dice.at_a_glance import title_of
from paradox_desk.desk.dossier import Dossier
from paradox_desk.desk.entries import editing
from paradox_desk.desk.play.standing import magic_on
from paradox_desk.rules.characters.actor import ORDINARY_PERSON, ActorInPlay, NamedFX
from paradox_desk.rules.paradigm.basics.effects import fx_summary
from paradox_desk.rules.paradigm.building.pricing import price
from paradox_desk.rules.paradigm.magic.casting import plan_casting
from paradox_desk.rules.paradigm.magic.prospects import chance_to_show
from paradox_desk.rules.rulebook.morality import ASCENSION, DAMNATION
from paradox_desk.store.records.kinds import Kind
from paradox_desk.text import readable
from paradox_desk.ui.advancement.panel import AdvancementPanel
from paradox_desk.ui.entry.view import EntryView
from paradox_desk.ui.kit.fields.row_list import RowList
from paradox_desk.ui.kit.plain_text import label, set_tone, show_text
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.kit.widgets.choice import Choice, Item, rule_items
from paradox_desk.ui.kit.widgets.itemised import Itemised, SumTerm, origins_note, terms
from paradox_desk.ui.kit.widgets.pool import Pool
from paradox_desk.ui.kit.widgets.rule_link import RuleLink, lead_to_rule
from paradox_desk.ui.kit.widgets.stepper import Stepper
from paradox_desk.ui.kit.widgets.text_box import TextBox
from paradox_desk.ui.sheets.deed_dialog import DeedDialog
from paradox_desk.ui.sheets.lists import bind_actor_lists, least_drawback, show_actor_lists
from paradox_desk.ui.sheets.morality_track import MoralityTrack
from paradox_desk.ui.sheets.roll_rows import OwnedRow
from paradox_desk.ui.sheets.trait_grid import ACTOR, TraitGrid


class ActorSheet(EntryView):
    is_reused = True

    def __init__(self, session: Session, shown: Dossier, parent: QWidget | None = None) -> None:
        super().__init__(session, shown, parent)
        binding = self.binding
        self._standing = self.add_form("actor_magic", "body")
        self.form = form = self.add_form("actor_sheet", "body")
        self.rail = rail = self.add_form("actor_rail", "above_card")
        AdvancementPanel(self)
        self.offer_other_side("Play", builds=False)
        binding.text(form(QLineEdit, "player"), f"{ACTOR}.player")
        binding.text(form(TextBox, "belief"), f"{ACTOR}.belief")
        binding.choice(form(Choice, "faction"), f"{ACTOR}.faction")
        form(TraitGrid, "attributes").bind(binding, upright=True)
        form(TraitGrid, "skills").bind(binding, upright=False)
        lead_to_rule(form(Stepper, "extra_qi"), "qi_per_point")
        lead_to_rule(form(MoralityTrack, "track"), "morality")
        rail(RuleLink, "spent").lead_to("actor_points")
        rail(RuleLink, "qi_full").lead_to("qi_per_will")
        rail(RuleLink, "health_full").lead_to("health_per_body")
        binding.number(form(Stepper, "extra_qi"), f"{ACTOR}.extra_qi")
        form(Stepper, "start").set_range(DAMNATION + 1, ASCENSION - 1, sign=True)
        binding.number(form(Stepper, "start"), "play.state.morality.start")
        for widget, signal, slot in (
            (add := form(QPushButton, "add_fx"), add.clicked, self._add_fx),
            (flaw := form(QPushButton, "add_drawback"), flaw.clicked, self._add_drawback),
            (deed := form(QPushButton, "record_deed"), deed.clicked, self._record_deed),
        ):
            binding.guard(widget)
            signal.connect(slot)
        self._fx = Pool(form(QWidget, "fx"), lambda _: OwnedRow(session, self._roll), gap=8)
        self._magic = Pool(self._standing(QWidget, "magic"), lambda _: label(wrap=True))

    @property
    def actor(self) -> ActorInPlay:
        return self.dossier.actor or ORDINARY_PERSON

    def bind_lower_parts(self) -> None:
        from paradox_desk.ui.copies.origin_panel import OriginPanel
        from paradox_desk.ui.copies.receiving import Receiving

        OriginPanel(self)
        Receiving(self).offer_library(self.form(QPushButton, "from_library"), Kind.FX)
        bind_actor_lists(self.binding, self.form)

    def subtitle(self) -> str:
        return title_of(self.dossier, self.rulebook)

    def refresh(self) -> None:
        super().refresh()
        form, actor, rules = self.form, self.actor.actor, self.rulebook.paradigm
        factions = [Item("", "None"), *rule_items(rules.factions, actor.faction)]
        form(Choice, "faction").set_items(factions)
        form(TraitGrid, "attributes").show_traits(rules.attributes, actor)
        form(TraitGrid, "skills").show_traits((*rules.skills, rules.rulebender), actor)
        form(Stepper, "extra_qi").set_range(0, 9990, step=rules.qi_per_point.value)
        self._show_magic()
        self._show_pools()
        self._show_ledger()
        if self.is_whole:
            show_actor_lists(form, actor, self.rulebook)
            self._show_morality()
            self._show_fx()

    def _show_pools(self) -> None:
        self.rail(QLabel, "qi_full").setText(str(self.actor.qi_pool(self.rulebook)))
        self.rail(QLabel, "health_full").setText(str(self.actor.full_health(self.rulebook)))

    def _show_magic(self) -> None:
        held = tuple(NamedFX(each.entry.ref, each.fx) for each in self.dossier.owned if each.fx)
        lines = list(magic_on(replace(self.actor, fx=held)))
        self._standing.root.setVisible(bool(lines))
        for row, line in self._magic.fill(lines):
            row.setText(f"• {readable(line)}")

    def _show_ledger(self) -> None:
        ledger, rail = self.dossier.ledger(self.rulebook), self.rail
        assert ledger is not None
        tone = "bad" if ledger.left < 0 else ""
        rail(QLabel, "spent").setText(f"{plain(ledger.spent)} / {ledger.budget}")
        rail(QLabel, "left").setText(f"{abs(ledger.left)} {'over' if tone else 'left'}")
        bar = rail(QProgressBar, "spent_bar")
        bar.setRange(0, max(ledger.budget, 1))
        bar.setValue(min(max(ledger.spent, 0), ledger.budget))
        for widget in (rail(QLabel, "spent"), rail(QLabel, "left"), bar):
            set_tone(widget, tone)
        rail(Itemised, "ledger").show_terms(terms(ledger.lines, plain), self.rulebook)
        note = origins_note((line.rule for line in ledger.lines), self.rulebook)
        show_text(rail(QLabel, "origins"), note)

    def _show_morality(self) -> None:
        form, morality = self.form, self.actor.state.morality
        form(MoralityTrack, "track").show_score(morality.score)
        form(QWidget, "start_row").setVisible(not morality.deeds)
        form(QPushButton, "record_deed").setEnabled(self.session.editable and not morality.fate)
        deeds = [
            SumTerm(deed.what, signed(deed.score), "morality", "good" if deed.score > 0 else "bad")
            for deed in morality.deeds
        ]
        start = [SumTerm("Started at", signed(morality.start), "right_and_wicked")] if deeds else []
        form(Itemised, "deeds").show_terms(start + deeds, self.rulebook)
        removed = f"{self.actor.ref.name} is {morality.fate}, and has left the game."
        show_text(form(QLabel, "fate"), removed if morality.fate else "")

    def _show_fx(self) -> None:
        rulebook = self.rulebook
        held = [(each.entry, each.fx) for each in self.dossier.owned if each.fx]
        self.form(QLabel, "no_fx").setVisible(not held)
        for row, (entry, fx) in self._fx.fill(held):
            plan = plan_casting(fx, self.actor, rulebook).with_bonuses(self.actor)
            does = fx_summary(fx, rulebook)
            row.name.set_text(entry.title)
            row.summary.setText(" · ".join(filter(None, (fx.casting.label, fx.reach.label, does))))
            row.cost.setText(f"{price(fx, rulebook).qi} Qi")
            row.cost.lead_to("cost_method")
            chance = chance_to_show(fx, self.actor, rulebook, plan)
            row.roll.show_roll(entry.id, entry.title, chance, plan.assumes, "test_dice")
            row.roll.setEnabled(chance is not None and not self.actor.state.morality.fate)

    def _add_drawback(self) -> None:
        self.form(RowList, "drawbacks").add(least_drawback(self.rulebook))

    def _add_fx(self) -> None:
        self.session.naming_requested.emit(editing.add(self.session.desk, Kind.FX, self.id))

    def _record_deed(self) -> None:
        DeedDialog(self.session.desk, self.actor, self).open()

    def _roll(self, fx_id: str) -> None:
        self.session.fx_roll_requested.emit(self.id, fx_id)
