"""The experiments behind docs/adapting.md."""
