"""Running a repository's programs under bubblewrap, each in a throwaway copy of its tree. It knows no host."""
