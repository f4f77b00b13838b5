"""What is decided over the whole document, and what its text declares, before any link is scored."""
