"""Folders of Markdown notes, as Obsidian, Notion and Logseq keep them."""
