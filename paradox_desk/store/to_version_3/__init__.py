"""The steps of migration 0003. They stand here because a bundle cannot import from its folder."""
