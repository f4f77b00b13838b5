"""What is done to the prose of any markup before it is parsed."""
