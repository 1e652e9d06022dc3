"""What characters earn, and what they spend it on."""
