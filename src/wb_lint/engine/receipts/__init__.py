"""Writing an eval receipt from what a checker left behind."""
