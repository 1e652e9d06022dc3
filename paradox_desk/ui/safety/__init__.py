"""History, backups, and what is said when the campaign's file is in trouble."""
