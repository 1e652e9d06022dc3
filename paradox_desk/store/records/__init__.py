"""What a campaign stores, as frozen values, and their JSON."""
