"""The steps of migration 0002. Each is a module with `upgrade(rows)`."""
