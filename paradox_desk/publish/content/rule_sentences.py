"""A rule as a sentence to read at the table, with its figure worked in and its origin marked."""

from typing import Any

from paradox_desk.publish.content.blocks import Span, Text
from paradox_desk.publish.content.tabulating import mark
from paradox_desk.publish.content.wording import joined, words
from paradox_desk.rules.rulebook.rule import Rule, Setting
from paradox_desk.store.default_rulebook import default_rulebook

_FIGURES = {
    "cool_on_loss": "A lost roll yields {}.",
    "duty_advantage": "You have +{} Advantage on the Steps of your Duty.",
    "step_advantage": "An Explicit Step always has +{} Advantage.",
    "step_degrees": "A condition lands at degree 1, or {} from an Explicit Step.",
    "most_powers": "Each of your Powers that applies, of up to {}, gives its Advantage.",
    "exploit_target": "Roll {}+ to Exploit each once a sequence. It costs and yields no Cool.",
    "exploit_advantage": "A win gives +{} on the coming roll.",
    "spotlight_advantage": "A Spotlight gives {} more.",
    "edge_advantage": "An Edge gives +{}, and does not stack.",
    "help_advantage": "Each other character's Help gives {}, or Hinder takes it. "
    "All count on the next roll, and lapse with the sequence.",
    "scene_cool": "You enter a scene with {} Cool.",
    "press_loss": "It is lost when an action sequence ends, or carried over less {} if you "
    "press on.",
    "starting_awesome": "A new Agent has {}.",
    "awesome_price": "Buy one for {} Cool.",
    "awesome_taps": "Tap it for {} Cool, and then it is gone.",
    "awesome_burn": "Or burn an untapped one for {}.",
    "test_dice": "Add attribute, skill, bonuses and {}, and meet the difficulty. In an opposed "
    "test both roll, and whoever acts wins a tie.",
    "turns_per_minute": "A minute is {} turns.",
    "health_per_body": "Health is {} × BODY.",
    "qi_per_will": "Qi is {} × WILL, and any more that you bought.",
    "rest_minutes": "A night's rest, of {} minutes, restores Qi, and Health equal to BODY.",
    "dodge_bonus": "Shots and strikes at you are {} harder until you next act.",
    "grab_penalty": "To take a weapon or a hold is at −{}.",
    "qi_per_difficulty": "A Focus FX tests WILL + Focus, and a ritual WILL + Ritual, against its "
    "Qi ÷ {}, rounded up.",
    "help_limit": "In a fight, only {} levels of Bonus, Protect, Fade, Flight and Transform work "
    "on you. Choose as each lands, and the other levels sleep.",
    "price_of_freedom": "In a fight, anyone may throw off an effect, or force a Ward, at any "
    "moment and with no action, by taking {} damage a level, which nothing lessens.",
    "ritual_qi_per_minute": "The Master chooses their share, at least 1 Qi, and gives it alone at "
    "{} Qi a minute. Then the helpers all give at once, at that rate, times their Ritual if any. "
    "Part of a minute counts as one, and in the last they give in turn until there is enough.",
    "ritual_control": "Everyone with Ritual controls {} without it.",
    "ritual_minutes_per_bonus": "Each extra {} minutes gives +1 to the Master's test.",
    "stored_use_limit": "For each level of Ritual you can hold {}, of all FX together.",
    "retry_penalty": "Restart at once, at −{}, or lose the Qi. There is no third try.",
    "retry_time": "A restart takes {} times the time.",
    "retry_takes_both": "The Master suffers {}.",
}
_SWITCHES = {
    "cool_on_loss": ("no Cool", "the Cool of its dice alone"),
    "retry_takes_both": ("a choice of the penalty or the time", "both the penalty and the time"),
}


def rule_sentence(rule: Rule) -> Text:
    """Where a table has reworded a rule that has a figure, its own words follow."""
    said = words(rule.text)
    if isinstance(rule, Setting) and rule.key in _FIGURES:
        before, after = _FIGURES[rule.key].split("{}")
        usual = default_rulebook().rule(rule.key)
        own = () if usual and usual.text == rule.text else said
        said = joined(((Span(before), Span(_figure(rule), bold=True), Span(after)), own), " ")
    return (*said, Span(mark(rule), quiet=True)) if said else ()


def _figure(setting: Setting[Any]) -> str:
    match setting.value:
        case bool(on):
            return _SWITCHES[setting.key][on]
        case None:
            return "any number"
        case tuple(values):
            return ", then ".join(map(str, values))
        case other:
            return str(other).replace("-", "−")
