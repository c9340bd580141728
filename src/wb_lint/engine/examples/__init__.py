"""Running the examples that rules carry."""
