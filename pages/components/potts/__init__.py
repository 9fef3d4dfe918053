"""The parts of the Potts page."""
