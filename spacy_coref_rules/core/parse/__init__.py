"""A batch of parsed Docs, read once into a tree whose shape is the same in every language."""
