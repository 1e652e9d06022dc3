"""What every view is built from. It knows of no view."""
