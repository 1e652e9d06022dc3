"""A table's own rules: checking, changing, comparing and filing them."""
