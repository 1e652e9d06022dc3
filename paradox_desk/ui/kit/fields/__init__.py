"""Fields that show and edit part of an entry."""
