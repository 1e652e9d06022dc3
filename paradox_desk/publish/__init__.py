"""What an entry shows its readers, for cards, the booklet and the site."""
