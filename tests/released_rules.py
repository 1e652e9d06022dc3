"""The default rulebook of version 1, as a campaign that was made with it now has it."""

from functools import cache

from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.store.records.codec import adapter
from paradox_desk.store.to_version_2.rulebook import released, upgraded
from paradox_desk.store.to_version_3.rulebook import LightRules


@cache
def released_rulebook():
    second = upgraded(released())
    return adapter(Rulebook).validate_python(LightRules(second).upgraded(second))
