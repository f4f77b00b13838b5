"""The base class of a language, under its public path."""

from ..core.grammar import Grammar, Pronoun

__all__ = ["Grammar", "Pronoun"]
