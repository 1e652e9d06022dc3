"""What every layer shares: refusals, the wording of numbers and lists, and progress."""
