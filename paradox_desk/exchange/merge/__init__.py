"""The three-way merge of what a file brings with what is here."""
