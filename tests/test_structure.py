"""What keeps the source easy to follow, beyond the layers that import-linter holds."""

import ast
import re
from collections import Counter
from pathlib import Path

import paradox_desk
from paradox_desk.rules.rulebook.paradigm import EffectBehaviour

ROOT = Path(paradox_desk.__file__).parent
BEHAVIOURS = ROOT / "rules" / "paradigm" / "behaviours"
SOURCES = {path: path.read_text(encoding="utf-8") for path in ROOT.rglob("*.py")}


def holding(pattern):
    return {path for path, text in SOURCES.items() if re.search(pattern, text)}


def test_no_folder_has_more_than_25_files():
    files = Counter(
        path.parent for top in (ROOT, Path(__file__).parent) for path in top.rglob("*.py")
    )
    assert {folder: count for folder, count in files.items() if count > 25} == {}


def test_each_effect_behaviour_has_a_module():
    modules = {path.stem for path in holding("(?m)^BEHAVIOUR = ")}
    assert modules == {*EffectBehaviour, "described"}


def test_only_their_own_modules_tell_effect_behaviours_apart():
    """The simulator's tactics and Playtest's builds choose among them, as a player does."""
    players = {path for path in SOURCES if path.parent.name in ("simulation", "playtest")}
    outside = {e for e in holding(r"\bEffectBehaviour\b") - players if e.parent != BEHAVIOURS}
    assert {path.name for path in outside} == {"actor.py", "effects.py", "paradigm.py"}
    assert not outside & holding(r"\bEffectBehaviour[.\[]\w")
    for path in holding(r"\.behaviour\b") - set(BEHAVIOURS.iterdir()) - players:
        for node in ast.walk(ast.parse(SOURCES[path])):
            if isinstance(node, ast.Compare | ast.Match) and ".behaviour" in ast.unparse(node):
                words = {each.value for each in ast.walk(node) if isinstance(each, ast.Constant)}
                assert not words & set(EffectBehaviour), f"{path.name}, line {node.lineno}"


def test_texts_are_compared_by_one_library():
    assert not holding(r"\bdifflib\b")


def test_no_slot_is_found_by_a_name_that_a_search_would_miss():
    assert not holding(r"getattr\(self, f")


def test_no_item_of_a_drop_down_list_is_wrapped():
    assert not holding(r"\bQStandardItem")


def test_the_kit_has_one_dialog_one_tick_list_and_one_module_of_jobs():
    def outside_the_table(pattern):
        names = {path.relative_to(ROOT / "ui").as_posix() for path in holding(pattern)}
        return {name for name in names if not name.startswith("table/")}

    assert outside_the_table(r"class \w+\(QDialog\)") == {"kit/dialog.py"}
    assert len(holding(r"QDialogButtonBox")) == 1
    assert outside_the_table(r"clicked\.connect\(self\.reject\)|, self\.reject\)") == set()
    assert outside_the_table(r"CheckState|UserCheckable") == {"kit/widgets/tick_list.py"}
    assert holding(r"(?m)^Progress = ") == {ROOT / "base" / "progress.py"}
    assert holding(r"(?m)^def matches\(typed") == {ROOT / "text" / "folding.py"}
    assert outside_the_table(r"\bQProgressBar\b") == {"kit/jobs.py", "sheets/actor_sheet.py"}
    jobs = holding(r"QProgressDialog\(|ThreadPoolExecutor\(|\(QProgressBar\):")
    assert {path for path in jobs if ROOT / "ui" in path.parents} == {ROOT / "ui/kit/jobs.py"}
