"""The campaign outline."""
