"""Trains the reader's model."""
