"""A book or a handout, typeset: from articles to pages, and from pages to sheets."""
