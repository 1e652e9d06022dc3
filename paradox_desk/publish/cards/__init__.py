"""What goes on a notecard, as blocks that `printing` lays out."""
