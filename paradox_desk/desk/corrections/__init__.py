"""Correcting an earlier roll, and replaying what followed it."""
