"""Adapters for other frameworks. Each needs the package's extra of its name."""
