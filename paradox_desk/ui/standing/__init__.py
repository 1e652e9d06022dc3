"""A character's figures and magic, as a card at the Table and a play sheet both show them."""
