"""Inviting phones, and answering what they choose."""
