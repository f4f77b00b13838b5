"""Texts as they come: cleaning them, parsing long ones in parts, and mapping results back."""
