"""What `wb-lint init` adds to a repository."""
