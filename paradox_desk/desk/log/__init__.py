"""Reading the log of play by session, scene and date."""
