"""Awards, and the ledger of what characters have earned and spent."""
