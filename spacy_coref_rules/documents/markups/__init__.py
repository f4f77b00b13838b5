"""One reader a markup. Each finds the prose in a text, and where it lies."""
