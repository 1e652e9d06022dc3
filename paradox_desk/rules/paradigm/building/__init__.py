"""What an FX and an Actor cost, and what is wrong with one."""
