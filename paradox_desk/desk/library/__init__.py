"""The library: Steps, FX and ready-made opponents, their copies, and new characters."""
