"""History, backups, and what is said when the campaign's file has a fault."""
