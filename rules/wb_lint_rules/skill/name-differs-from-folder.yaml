summary: A skill's name is not that of its folder
subject: skill
level: note
when: name != null && folder_name != null && !name_is_folder_name
# Where the name is invalid or taken, another rule says so.
assert: name_mismatch != null || length(clashes) > `0`
at: name
message: The skill is named "{name}" and its folder "{folder_name}", but the specification wants them the same
cause: Skills in "{collection}" are not named as their folders, but the specification wants that
help: |
  Rename the folder or the skill.

  The main hosts go by `name`. Installers and validators go by the folder, or reject the skill.
blind_spots: [An installer may give the folder another name.]
examples:
  fails:
    - files:
        skills/tidy/SKILL.md: "---\nname: acme-tidy\ndescription: Tidies.\n---\n"
  passes:
    - about: The folder of a repository is named by whoever clones it.
      files:
        SKILL.md: "---\nname: tidy\ndescription: Tidies.\n---\n"
