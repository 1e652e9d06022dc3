"""The story so far and to come: loose ends, the timeline, and what happened last time."""
