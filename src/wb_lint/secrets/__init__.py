"""Finding canaries and credentials, and keeping them out of all output."""
