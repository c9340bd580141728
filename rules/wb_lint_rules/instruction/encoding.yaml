summary: An instruction file is not UTF-8 text
subject: instruction
level: warning
level_from: if(is_for_no_host, 'note', null)
when: length(loaded_by) > `0`
assert: "!encoding_problem"
at: encoding_problem.at
message: "Hosts read instructions as UTF-8, and {encoding_problem.message}"
help: Save the file as UTF-8. Windows PowerShell writes UTF-16 when it redirects with `>`.
blind_spots: [What each host makes of such a file was not measured.]
examples:
  fails:
    - files: {CLAUDE.md: "B\0e\0 \0b\0r\0i\0e\0f\0.\0"}
  passes:
    - files: {CLAUDE.md: "\uFEFFSei kurz, grüße nicht.\r\n"}
