"""Decoding pictures, turning them upright, and making thumbnails and clean copies.

Only `formats` is quick to import. The other modules load Pillow, so import them when needed.
"""
