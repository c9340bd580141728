summary: A credential is in a harness file
subject: harness-file
level: error
forbid: leaks[?category == 'credential']
sensitivity: secret
message: "This file holds a credential: {item.kind}"
help: Rotate the credential, since git's history keeps it, and read the new one from the environment.
blind_spots: [A credential with no known shape is not seen.]
examples:
  fails:
    - files: {evidence/run.log: "token ghp_{{random:36}}"}
  passes:
    - files: {evidence/run.log: "token ${GITHUB_TOKEN}"}
