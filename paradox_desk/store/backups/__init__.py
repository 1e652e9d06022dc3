"""Backups of a campaign: making, finding and thinning them."""
