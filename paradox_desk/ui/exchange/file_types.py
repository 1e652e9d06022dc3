"""The kinds of file that can be imported, as a file dialog lists them."""

from paradox_desk.exchange.notes.formats import READ

_PATTERNS = " ".join(f"*{suffix}" for suffix in (*READ, ".zip", ".json"))


NOTE_FILES = f"Notes, documents, spreadsheets and zips ({_PATTERNS});;All files (*)"
IMPORTED_FILES = f"All that can be imported ({_PATTERNS} *.toml);;All files (*)"
SENT_FILES = "Files from Paradox Desk (*.json);;All files (*)"
