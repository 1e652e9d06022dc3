"""What fights and magic both rest on: Health, turns, aiming and magic in force."""
