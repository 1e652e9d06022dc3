"""The Magical FX designer."""
