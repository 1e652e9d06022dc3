"""Choosing and printing cards."""
