"""Pictures on screen: at any size, large with zoom, and pasted or dropped."""
