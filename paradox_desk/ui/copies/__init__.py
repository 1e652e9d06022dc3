"""Taking things from the Library, and keeping the copies up to date."""
