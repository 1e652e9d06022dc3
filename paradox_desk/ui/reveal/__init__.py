"""Looking secret entries over as players would see them, and revealing them."""
