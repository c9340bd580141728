# What a message calls a part, where that is not its key in headings.yaml.
titles: {revision: source commit, completed: completed work, failed: failed approaches, open: open work}
# The keys of headings.yaml that name one kind of a larger part.
within: {queue: open, lessons: failed, reading: prerequisites, repository: revision, branch: revision, commit: revision}
