import pytest

from paradox_desk.desk.entries.editing import Sheet, add, add_opponent
from paradox_desk.store.records.kinds import Kind
from paradox_desk.text import without_secrets
from paradox_desk.text.secret_marks import hints_at_a_secret, marks_a_secret
from paradox_desk.text.stretches import marked_in, with_concealed


def with_marks_concealed(text, name=""):
    return with_concealed(text, marked_in(text, name))


@pytest.mark.parametrize(
    "name",
    [
        *("GM", "DM Notes", "GM's notes", "gmNotes", "GMNotes", "gm_truth", "🔒 GM only", "(DM)"),
        *("Secrets", "secret_identity", "Ezmerelda's Secret", "99 - Spoilers!", "Geheimnisse"),
        *("Hidden", "Hidden motives", "Private notes", "For the Narrator", "Keeper's Notes"),
        *("Game Master", "Behind the screen", "Not for players", "Hidden from players"),
    ],
)
def test_a_usual_mark_is_known_in_any_spelling(name):
    assert marks_a_secret(name)


@pytest.mark.parametrize(
    "name",
    ["Secretary", "Admiral", "Magma", "Hidden Valley", "Lighthouse Keeper", "No spoilers", "Notes"],
)
def test_a_word_that_only_resembles_a_mark_is_none(name):
    assert not marks_a_secret(name)


@pytest.mark.parametrize("name", ["What They Know", "True name", "Hidden Graves", "motivation"])
def test_what_is_no_mark_may_still_be_a_hint(name):
    assert (marks_a_secret(name), hints_at_a_secret(name)) == (False, True)


@pytest.mark.parametrize(
    "marked",
    [
        "## GM Notes\nCANARY\n\n### Deeper\nCANARY\n\n## Looks",
        "### Secrets ###\n\nCANARY\n# Looks",
        "GM Notes\n--------\nCANARY\n\n## Looks",
        "## GM Notes\nCANARY\n---\nCANARY\n\n## Looks",
        "## GM Notes\n```\n## Looks\n```\nCANARY\n\n## Looks",
        "## GM Notes\n> # Looks\n\nCANARY\n\n## Looks",
        "## GM Notes\n%%\n## Looks\n%%\nCANARY\n\n## Looks",
        "## **Secrets** of [[Odo]]\n%%CANARY%% CANARY <!-- a --> CANARY\n## Looks",
        "##Secrets\nCANARY\n\nCANARY\n## Looks",
        "##\xa0GM\xa0Notes\nCANARY\n\n## Looks",
        "**GM notes**\n\nCANARY\n\n**Why:** CANARY\n\n## Looks",
        "Secrets:\n- CANARY\n- CANARY\n\n## Looks",
        "> [!secrets]- Hers\n> CANARY\n>\n> CANARY",
        "> [!dm]\n> CANARY\nCANARY",
        "> [!note] GM only\n> CANARY",
        "> [!info]\n> Open\n> > [!gm]\n> > CANARY",
        "> **GM notes**\n>\n> CANARY",
        "> **GM:** CANARY\n> CANARY",
        "secret:: CANARY\njob:: open",
        "- gm-notes:: CANARY\n  - CANARY\n- open",
        "He is tall [secret:: a [[CANARY]] CANARY] and open.",
        "He is tall (secret_name:: CANARY) and open.",
        "job:: open secret:: CANARY",
        "**Secret:** CANARY\nCANARY\n**Job:** open",
        "**Secret**: CANARY",
        "***Secret.*** CANARY",
        "🔒 Secret: CANARY",
        "- **DM note:** CANARY\n\n  CANARY\n- open",
        "Tall and open. Secret: CANARY. CANARY",
        "| Who | GM notes | Job |\n|---|---|---|\n| Odo | [[a\\|CANARY]] CANARY | open |",
        "Who | Secret\n--- | ---\nopen | CANARY",
        "| | |\n|-|-|\n| **Secret** | CANARY |\n| Job | open |",
        "```ad-secret\nCANARY\n\nCANARY\n```",
        "```statblock\nname: open\nsecret: CANARY\n```",
        ":::secret\nCANARY\n\nCANARY\n:::",
        '<section class="secret" id="a"><section>CANARY</section>CANARY</section>',
        "<details><summary>For the GM</summary>\n\nCANARY\n</details>",
        "It is ||CANARY|| and >!CANARY!< and open.",
    ],
)
def test_what_goes_under_a_mark_is_concealed_and_nothing_else(marked):
    text = f"Before.\n\n{marked}\n\nAfter."
    concealed = with_marks_concealed(text)
    shown = without_secrets(concealed)
    assert "CANARY" not in shown
    assert shown.startswith("Before.")
    assert shown.endswith("After.")
    assert shown.count("open") == marked.count("open")
    assert concealed.count("CANARY") == marked.count("CANARY")
    assert with_marks_concealed(concealed) == concealed


@pytest.mark.parametrize(
    "text",
    [
        "# Wand of Secrets\nIt points at doors.",
        "She keeps a secret, and the GM knows it.",
        "## Hidden Valley\nSee [[Bay#Secrets]] or https://example.org/secret:1",
        "| a || b | c || d |\n|-|-|-|-|-|-|",
        "```js\nif (a || b || c) go()\n```",
    ],
)
def test_other_text_is_left_as_it_is(text):
    assert with_marks_concealed(text, "Wand of Secrets") == text


@pytest.mark.parametrize(
    ("folder", "secret"),
    [("Secrets", True), ("Act 2/DM Notes/Lairs", True), ("Hidden Valley", False), ("", False)],
)
def test_an_entry_made_in_a_secret_folder_starts_secret(desk, players, folder, secret):
    ids = add(desk, Kind.NOTE, folder=folder), add_opponent(desk, Sheet.AGENT, folder)
    assert [players.entry(id) is None for id in ids] == [secret, secret]
