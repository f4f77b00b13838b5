"""Measures of salience that the ranker and the classic methods share."""
