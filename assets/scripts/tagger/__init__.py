"""Learns `norwegian.npz` from the treebanks. Start with `learning`."""
