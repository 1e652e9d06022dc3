"""The Explicit Step builder."""
