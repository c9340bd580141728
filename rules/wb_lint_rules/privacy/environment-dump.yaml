summary: Evidence, a handoff or a receipt holds a whole process environment
subject: harness-file
level: warning
when: purpose == 'report'
forbid: leaks
where: item.category == 'environment-dump'
sensitivity: private
message: >-
  This file holds a dump of a process's environment{item.hiding}, which maps private machines and will carry any
  secret that a later run is given
help: Record only the few variables that the result depends on, each by name.
blind_spots:
  - A dump is known by the variables that shells and systems set; one from which those were removed is not seen.
  - Whether a few chosen variables are private is not judged.
examples:
  fails:
    - files: {evidence/env.txt: "HOME=/root\nHOSTNAME=b7\nPATH=/bin\nPWD=/srv\nSHLVL=1\nTERM=xterm\nVAULT=vault.lan\n"}
  passes:
    - files: {evidence/env.txt: "CI=true\nLANG=C.UTF-8\nSHELL=/bin/bash\nTZ=UTC\n"}
