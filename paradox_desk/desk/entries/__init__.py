"""Working on entries: adding, filing, finding and comparing them."""
