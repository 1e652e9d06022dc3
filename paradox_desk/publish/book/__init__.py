"""What goes in the booklet."""
