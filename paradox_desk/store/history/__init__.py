"""Earlier versions of entries and builds."""
