"""The picture of the chains."""
