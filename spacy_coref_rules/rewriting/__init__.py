"""Resolved text: which mentions to replace, and by which words."""
