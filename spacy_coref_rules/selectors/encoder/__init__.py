"""The optional selector that reads meaning: a frozen transformer, and a small network over what it shows."""
