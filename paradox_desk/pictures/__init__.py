"""Decoding pictures, turning them upright, and making thumbnails and clean copies."""
