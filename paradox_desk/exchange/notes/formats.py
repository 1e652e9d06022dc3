"""Which files an import reads, and what to do with those that it does not."""

from paradox_desk.exchange.json_file.shape import OTHER_JSON

NOTES = (".md", ".markdown", ".txt", ".text")
CSV = (".csv", ".tsv")
WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
WORD = (".docx", ".docm")
READ = (*NOTES, *CSV, *WORKBOOKS, *WORD)
"""These can stand in a folder or a zip too."""

_ADVICE = {
    ".doc .odt .rtf .wpd .dot .dotx": "In its word processor, save it as a Word document (.docx).",
    ".pages": "In Pages, choose File › Export To › Word.",
    ".numbers": "In Numbers, choose File › Export To › Excel.",
    ".gdoc": "In Google Docs, choose File › Download › Microsoft Word.",
    ".gsheet": "In Google Sheets, choose File › Download › Microsoft Excel.",
    ".one .onepkg": "In OneNote, choose File › Export, and then Word Document.",
    ".pdf": "Open it in Word or LibreOffice, and save it as a Word document (.docx).",
    ".html .htm .mht .enex": "Export it again as Markdown, or copy it and paste it into a note.",
    ".org": "Export it as Markdown.",
    ".7z .rar .tar .gz .tgz .zip": "Unpack it, and import the folder.",
    ".pdesk": "Open that campaign, and export it as JSON.",
    ".json": f"JSON is read only if Paradox Desk wrote it, and it is chosen alone. {OTHER_JSON}",
    ".canvas": "In Obsidian, right-click each card of text and choose Convert to file.",
}
ADVICE = {suffix: advice for suffixes, advice in _ADVICE.items() for suffix in suffixes.split()}
ANY_OTHER = "Save it as Markdown or plain text, as a Word document (.docx), or as a spreadsheet."
