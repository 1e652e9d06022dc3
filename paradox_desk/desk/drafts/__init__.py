"""Trying a change to a Step, an FX or a character without touching the real one."""
