"""One reader for each format of result. `reader.py` chooses among them."""
