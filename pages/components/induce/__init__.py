"""The parts of More methods."""
