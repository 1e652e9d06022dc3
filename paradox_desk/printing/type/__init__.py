"""Setting text and drawing marks."""
