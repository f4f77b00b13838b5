"""The step after linking: who says each quotation and to whom, and so who "I" and "you" are."""
