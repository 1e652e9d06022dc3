"""What a character can do now, with no Qt in it. The dice panel draws it."""
