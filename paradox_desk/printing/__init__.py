"""Cards laid out in points, for the preview, a PDF and a printer alike."""
