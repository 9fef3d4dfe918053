"""The parts of the Expand page."""
