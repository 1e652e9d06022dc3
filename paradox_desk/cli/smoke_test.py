"""Every command, run once for `self-test`. This puts to work the libraries that they rest on."""

import io
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

from paradox_desk.base.refusal import Refusal
from paradox_desk.cli.errors import reported
from paradox_desk.desk.rulebook.toml_file import write_rulebook
from paradox_desk.store.default_rulebook import default_rulebook

Run = Callable[[list[str]], int]
"""Takes a command line, and returns its exit status."""
# As an older spreadsheet saves it, so that the encoding and the separator must be worked out.
_CAST = "name;kind\r\nGómez Ação;character\r\nCafé São João;place\r\n".encode("cp1252")


def rehearse(sample: Path, run: Run) -> list[str]:
    """Create the sample at this path, work beside it, and return the commands that ran."""
    rules, cast, pdf, other = map(
        sample.with_name, ("rules.toml", "cast.csv", "cards.pdf", "Other.pdesk")
    )
    exports = [sample.with_name(name) for name in ("all.json", "all.csv", "Notes")]
    write_rulebook(default_rulebook(), rules)
    cast.write_bytes(_CAST)
    script: list[tuple[str | Path, ...]] = [
        ("new --sample", sample),
        ("new", other),
        ("odds --target 4 --advantage 1 --rules", rules),
        ("roll --target 4",),
        ("cost --base 50 --markup 1/4",),
        ("ritual --cost 20 --will 3 --ritual 3 --gives 20",),
        ("search", sample, "Jaggre"),
        ("cards", sample, pdf),
        ("cards --what booklet --kind place", sample, sample.with_name("booklet.pdf")),
        *(("export --for narrator", sample, each) for each in exports),
        ("export --for players", sample, sample.with_name("site.html")),
        *(("import", other, each) for each in (*exports, cast)),
        ("check", sample),
    ]
    lines = [[*str(words).split(), *map(str, rest)] for words, *rest in script]
    for line in lines:
        _require_success(run, line)
    printed = pdf.read_bytes()
    if not (printed.startswith(b"%PDF") and b"FiraSans" in printed):
        raise Refusal("The cards did not come out as a PDF in their own typeface.")
    return list(dict.fromkeys(line[0] for line in lines))


def _require_success(run: Run, line: list[str]) -> None:
    with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()) as errors:
        status = reported(lambda: run(line))
    if status:
        raise Refusal(f"“{line[0]}” said: {errors.getvalue()}")
