"""Making word vectors, and making them better."""
