"""Evidence for the person who decides on words."""
