"""What is offered when no campaign is open, as at the very first start."""
