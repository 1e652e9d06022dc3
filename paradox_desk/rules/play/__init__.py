"""Play at the table, as a state machine: the parts that both games share."""
