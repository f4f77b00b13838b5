"""What `coref-rules check` finds out about a rule file: its values, its examples and its effect on texts."""
