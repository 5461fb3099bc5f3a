"""Turns checkouts of public corpora into training text and cases."""
