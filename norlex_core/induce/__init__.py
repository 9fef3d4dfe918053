"""Methods that propose entries. Each is a function that returns a `Source`."""
