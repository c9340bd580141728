summary: A host cannot read the frontmatter that scopes a rule
subject: instruction
level: warning
level_from: if(is_for_no_host, 'note', null)
let:
  scoping: entries(item.fields)[?contains(['paths', 'globs', 'applyTo', 'alwaysApply'], key)]
  is_quoted_switch: item.host == 'cursor' && item.fields.alwaysApply == 'true'
  effect: if(item.host == 'cursor', 'does not apply the rule by itself', 'loads the rule for every file')
forbid: scopes
where: (item.flaw != null && length(scoping) > `0`) || is_quoted_switch
at: item.at
cases:
  - if: item.flaw == 'not-first'
    message: Something comes before the frontmatter, so {item.host_name} takes it for text and {effect}
    cause: Something comes before the frontmatter of these rules, so {item.host_name} does not scope them
    help: Make `---` the first line of the file.
  - if: item.flaw == 'not-closed'
    message: The frontmatter has no closing --- line, so {item.host_name} {effect}
  - if: item.flaw == 'type'
    message: '"{item.key}" holds neither text nor a list of texts, so {item.host_name} {effect}'
  - if: "!(item.flaw)"
    message: alwaysApply is the text "true", and Cursor documents only true without quotes
    help: Remove the quotes.
    blind_spots: [{shared: cursor}]
message: The frontmatter is not YAML that {item.host_name} can read, so its globs do not scope the rule
identity: "[item.host, item.flaw]"
help: |
  Write the globs as a list, each in quotes, between two `---` lines at the top of the file.

  The hosts forgive a bare `**/*.ts` after a key, but not as an item of a list.
blind_spots:
  - Frontmatter that holds no key for scoping is not judged, since the host loses nothing.
  - shared: cursor
  - shared: copilot
examples:
  fails:
    - {says: not YAML, files: {.claude/rules/api.md: "---\npaths:\n  - **/*.ts\n---\nBe brief.\n"}}
    - {says: comes before, files: {.claude/rules/api.md: "<!-- Generated -->\n---\npaths: api/**\n---\nBe brief.\n"}}
    - {says: no closing, files: {.github/instructions/a.instructions.md: "---\napplyTo: api/**\n\nBe brief.\n"}}
    - {says: neither text, files: {.claude/rules/api.md: "---\npaths: {include: api/**}\n---\nBe brief.\n"}}
    - {says: without quotes, files: {.cursor/rules/api.mdc: "---\nalwaysApply: 'true'\n---\nBe brief.\n"}}
  passes:
    - files:
        .claude/rules/api.md: "---\ndescription: Use: always\npaths: **/*.ts\n---\nBe brief.\n"
        .cursor/rules/all.mdc: "---\nglobs: ['']\nalwaysApply: true\n---\nBe brief.\n"
        .cursor/rules/api.mdc: "---\ndescription:\nglobs: *.ts, *.tsx\nalwaysApply: false\n---\nBe brief.\n"
