"""Makes the built-in data. It is not in the wheel."""
