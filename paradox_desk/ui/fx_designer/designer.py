"""The Magical FX designer."""

from dataclasses import replace

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QLabel, QVBoxLayout, QWidget

from paradox_desk.base.numbers import mixed, percent, plain, signed
from paradox_desk.desk.dice.sums import set_out
from paradox_desk.desk.dossier import Dossier
from paradox_desk.desk.ideas.trying_fx import try_fx
from paradox_desk.rules.characters.fx import FX, Casting, EffectPick, Reach, hand_picked_options
from paradox_desk.rules.paradigm.basics.effects import behaviour_of
from paradox_desk.rules.paradigm.building.idle_parts import (
    suited,
    why_not_effect,
    why_not_modifier,
    why_not_reach,
)
from paradox_desk.rules.paradigm.building.pricing import Price, price
from paradox_desk.rules.paradigm.magic.casting import plan_casting
from paradox_desk.rules.paradigm.magic.prospects import chance_to_show, ordinary_caster
from paradox_desk.rules.reasons import total
from paradox_desk.rules.rolls import tests
from paradox_desk.rules.rulebook.paradigm import Modifier, ModifierSide
from paradox_desk.rules.rulebook.rule import find, on_offer
from paradox_desk.ui.entry.view import EntryView
from paradox_desk.ui.fx_designer.budget_panel import BudgetPanel
from paradox_desk.ui.ideas.beginning import Beginning
from paradox_desk.ui.ideas.would_it_work import WouldItWork
from paradox_desk.ui.kit.fields.binding import Binding
from paradox_desk.ui.kit.fields.option_list import OptionList, Picks
from paradox_desk.ui.kit.fields.row_list import RowList
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.plain_text import rule_tip, set_tone, show_text, tip
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.kit.widgets.choice import Choice, Item, rule_items
from paradox_desk.ui.kit.widgets.itemised import Itemised, SumTerm, origins_note, terms
from paradox_desk.ui.kit.widgets.rule_link import RuleLink, lead_to_rule
from paradox_desk.ui.kit.widgets.segments import Segments
from paradox_desk.ui.kit.widgets.stepper import Stepper
from paradox_desk.ui.kit.widgets.text_box import TextBox
from paradox_desk.ui.sheets.roll_rows import RollButton

PATH = "build.fx"
HIGHEST_LEVEL = 30
_CASTINGS = {
    Casting.AUTOMATIC: "It takes no test to cast.",
    Casting.FOCUS: "It is cast at once, with a test.",
    Casting.RITUAL: "A ritual prepares each use.",
}
_REACHES = {
    Reach.SELF: "It works on the caster, or with an Area on those around.",
    Reach.TOUCH: "It works on whoever or whatever the caster lays a hand on.",
    Reach.RANGED: "It works at a distance.",
    Reach.TETHER: "It works on someone whose Token or Tether the caster holds.",
}


class FXDesigner(EntryView):
    is_reused = True

    def __init__(
        self,
        session: Session,
        shown: Dossier,
        parent: QWidget | None = None,
        binding_type: type[Binding] = Binding,
    ) -> None:
        super().__init__(session, shown, parent, binding_type)
        binding = self.binding
        self.form = form = self.add_form("fx_designer", "body")
        self.rail = rail = self.add_form("fx_rail", "below_card")
        self.beginning = Beginning(self, form.root, form(TextBox, "belief"))
        self._trial = WouldItWork(binding, PATH)
        self.frame(QVBoxLayout, "above_card").addWidget(self._trial)
        binding.text(form(TextBox, "belief"), f"{PATH}.belief")
        form(RowList, "effects").bind(
            binding, f"{PATH}.effects", "Effect", "effect_row", self._bind_effect
        )
        binding.guard(form(Choice, "add_effect"))
        form(Choice, "add_effect").chosen.connect(self._add_effect)
        for name, ways in (("casting", Casting), ("reach", Reach)):
            form(Segments, name).set_items(Item(way, way.label) for way in ways)
            lead_to_rule(form(Segments, name), "building_fx")
            binding.choice(form(Segments, name), f"{PATH}.{name}")
        for side in ModifierSide:
            form(OptionList, f"{side}s").bind(binding, f"{PATH}.modifiers", "Qi")
        rail(RuleLink, "cost").lead_to("cost_method")
        self.bind_approval(rail(QCheckBox, "approved"))
        rail(RollButton, "roll").roll_requested.connect(self._roll)
        rail(BudgetPanel, "budget_panel").bind(binding)
        self._mechanics: object = None

    @property
    def fx(self) -> FX:
        return self.dossier.fx or FX()

    def showEvent(self, event: QShowEvent) -> None:
        """A copy from the library lacks only its tie to the Actor's belief."""
        super().showEvent(event)
        if self.session.editable and self.fx.effects and not self.fx.belief:
            self.form(TextBox, "belief").setFocus()

    def start_naming(self) -> None:
        if self.beginning.is_asking:
            self.beginning.focus()
        else:
            super().start_naming()

    def bind_lower_parts(self) -> None:
        from paradox_desk.ui.copies.origin_panel import OriginPanel

        OriginPanel(self)

    def subtitle(self) -> str:
        return "Magical FX of" if self.dossier.owner else "Magical FX · in the library"

    def refresh(self) -> None:
        super().refresh()
        caster = self.dossier.caster
        belief = f"{caster.ref.name}'s belief is “{caster.actor.belief}”" if caster else ""
        show_text(self.form(QLabel, "believes"), belief if caster and caster.actor.belief else "")
        held = caster.actor.belief.strip().rstrip(".") if caster else ""
        tie = f"{held}, and so I can…" if held else "My belief lets me do this, because…"
        self.form(TextBox, "belief").setPlaceholderText(tie)
        self.rail(QCheckBox, "approved").setVisible(caster is not None)
        self.rail(QCheckBox, "approved").setChecked(self.dossier.approved)
        self._show_chance()
        self._show_trial()
        if (mechanics := (self.fx.mechanics(), self.rulebook, self.is_whole)) != self._mechanics:
            self._mechanics = mechanics
            self._show_effects()
            self._show_modifiers()
            self._show_price(price(self.fx, self.rulebook))

    def _show_trial(self) -> None:
        caster = self.dossier.caster
        self._trial.setVisible(bool(caster and self.fx.effects))
        if caster and self.fx.effects:
            self._trial.show_verdict(try_fx(self.fx, caster, self.rulebook))

    def _show_effects(self) -> None:
        effects, rulebook = self.rulebook.paradigm.effects, self.rulebook
        self._offer_effects()
        for row, pick in zip(self.form(RowList, "effects").forms, self.fx.effects, strict=False):
            effect = find(effects, pick.key)
            row(Choice, "effect").set_items(rule_items(effects, pick.key))
            lead_to_rule(row.root, pick.key)
            behaviour = behaviour_of(effect.behaviour if effect else None)
            detail = row(TextBox, "detail")
            detail.setPlaceholderText(behaviour.asks)
            row(TextBox, "looks").setVisible(behaviour.reads_its_detail or bool(pick.looks))
            row(QWidget, "custom").setVisible(behaviour.priced_by_hand)
            gives = behaviour.gives(effect, pick, rulebook) if effect else ""
            show_text(row(QLabel, "summary"), gives[:1].upper() + gives[1:])
            show_text(row(QLabel, "in_play"), effect.text if effect else "")

    def _offer_effects(self) -> None:
        """One that cannot be added stays in the list, greyed, with the reason."""
        box, effects = self.form(Choice, "add_effect"), on_offer(self.rulebook.paradigm.effects)
        reasons = [why_not_effect(self.fx, each, self.rulebook) for each in effects]
        box.set_items(
            Item(e.key, f"{e.name} · {why or f'{e.qi} Qi a level'}", rule_tip(e), bool(why))
            for e, why in zip(effects, reasons, strict=True)
        )

    def _show_modifiers(self) -> None:
        fx, rulebook = self.fx, self.rulebook
        options = hand_picked_options(rulebook)
        for side in ModifierSide if self.is_whole else ():
            self.form(OptionList, f"{side}s").show_options(
                [option for option in options if option.side is side],
                options,
                lambda modifier: mixed(modifier.value),
                self._cost_with if fx.effects else None,
                self._why_not,
            )
        now = price(fx, rulebook).qi
        alternatives: list[tuple[str, Casting | Reach, FX]] = [
            *(("casting", way, replace(fx, casting=way)) for way in Casting),
            *(("reach", way, replace(fx, reach=way)) for way in Reach),
        ]
        for name, way, changed in alternatives:
            change = price(changed, rulebook).qi - now
            effect = (
                f"{signed(change)} Qi" if change else "chosen" if changed == fx else "no change"
            )
            self.form(Segments, name).button(way).setText(f"{way.label}\n{effect}")
        self._show_reaches()

    def _show_reaches(self) -> None:
        reasons = {reach: why_not_reach(self.fx, reach, self.rulebook) for reach in Reach}
        for reach, why in reasons.items():
            button = self.form(Segments, "reach").button(reach)
            button.setEnabled(reach is self.fx.reach or not why)
            button.setToolTip(tip(why or _REACHES[reach]))
        note, wrong = self.form(QLabel, "ways"), reasons[self.fx.reach]
        others = dict.fromkeys(filter(None, reasons.values()))
        chosen = (_CASTINGS[self.fx.casting], _REACHES[self.fx.reach])
        note.setText(wrong or " ".join((*chosen, *others)))
        set_tone(note, "warning" if wrong else "")

    def _why_not(self, modifier: Modifier) -> str:
        return why_not_modifier(self.fx, modifier, self.rulebook)

    def _show_price(self, cost: Price) -> None:
        lines = terms(cost.effects, plain)
        lines += [SumTerm(line.label, signed(line.value), line.rule) for line in cost.modifiers]
        for stage in cost.stages:
            rounding = f"\n= {stage.rounding}" if stage.rounding else ""
            lines.append(SumTerm(stage.label + rounding, str(stage.qi), stage.rule, "accent"))
        rail, rules = self.rail, self.rulebook.paradigm
        lines.append(SumTerm("Points on the sheet", str(cost.points), rules.qi_per_fx_point.key))
        if not cost.effects:
            lines = [SumTerm("Add an effect to see what it costs.", "", "building_fx")]
        rail(QLabel, "cost").setText(f"{cost.qi if cost.effects else '–'} Qi")
        rail(Itemised, "cost_lines").show_terms(lines, self.rulebook)
        show_text(rail(QLabel, "origins"), origins_note((t.rule for t in lines), self.rulebook))

    def _show_chance(self) -> None:
        rail, rulebook, caster = self.rail, self.rulebook, self.dossier.caster
        caster = caster or ordinary_caster(self.fx, rulebook)
        plan = plan_casting(self.fx, caster, rulebook)
        difficulty = f"Difficulty {total(plan.cast.against)}" if plan.cast else "No casting test"
        rail(QLabel, "difficulty").setText(difficulty)
        basis = plan.cast.against[0].rule if plan.cast else "building_fx"
        is_sensing = plan.cast is not None and len(plan.cast.against) > 1
        rail(RuleLink, "difficulty").lead_to("sensing" if is_sensing else basis)
        rail(QLabel, "difficulty").setVisible(bool(self.fx.effects))
        plan = plan.with_bonuses(caster)
        chance = chance_to_show(self.fx, caster, rulebook, plan)
        for name in ("roll", "chance_panel"):
            rail(QWidget, name).setVisible(chance is not None)
        if chance is None:
            return
        rail(RollButton, "roll").show_roll(
            self.id, self.dossier.entry.title, chance, plan.assumes, "test_dice"
        )
        rail(RollButton, "roll").setEnabled(not caster.state.morality.fate)
        lines = [
            SumTerm(set_out(test), percent(tests.chance(test, rulebook)), test.against[0].rule)
            for test in plan.tests
        ]
        rail(Itemised, "tests").show_terms(lines, rulebook)
        whose = caster.ref.name if self.dossier.caster else caster.ref.name.capitalize()
        basis = f"{whose}'s chance {plan.assumes}".strip()
        rail(QLabel, "assumes").setText(f"{basis}." if plan.tests else "It works with no test.")

    def _bind_effect(self, row: Form, path: str) -> None:
        self.binding.choice(row(Choice, "effect"), f"{path}.key")
        self.binding.text(row(TextBox, "detail"), f"{path}.detail")
        self.binding.text(row(TextBox, "looks"), f"{path}.looks")
        row(Stepper, "level").set_range(1, HIGHEST_LEVEL)
        self.binding.number(row(Stepper, "level"), f"{path}.level")
        row(Stepper, "custom_qi").set_range(1, 10_000)
        self.binding.number(row(Stepper, "custom_qi"), f"{path}.custom_qi")

    def _add_effect(self, key: str) -> None:
        self.form(Choice, "add_effect").set_value(None)
        effect, pick = find(self.rulebook.paradigm.effects, key), EffectPick(key)
        if effect and behaviour_of(effect.behaviour).priced_by_hand:
            pick = replace(pick, custom_qi=effect.qi)
        grown = suited(replace(self.fx, effects=(*self.fx.effects, pick)), self.rulebook)
        self.binding.put("Add Effect", PATH, grown)
        self.form(RowList, "effects").forms[-1](Stepper, "level").setFocus()

    def _cost_with(self, modifiers: Picks) -> int:
        return price(replace(self.fx, modifiers=modifiers), self.rulebook).qi

    def _roll(self) -> None:
        self.session.trial_requested.emit(self.dossier.entry.owner or "", self.id)
