"""One module a topic. Each has `trials()`, and its results are in `record/TOPIC/HOST.json`."""
