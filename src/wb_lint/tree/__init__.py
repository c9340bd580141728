"""The files of a repository, from the work tree, the index or a commit, behind one interface."""
