"""Import and export: Markdown folders, CSV and JSON."""
