"""A seat on each player’s phone: the server and its pages. No Qt."""
