"""Bytes to text, and text to data that remembers where each value stood."""
