"""The cards of those in the scene."""
