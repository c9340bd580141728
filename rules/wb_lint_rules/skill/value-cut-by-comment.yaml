summary: YAML takes the end of a description for a comment
subject: definition
level: warning
forbid: cut_values
cases:
  - {if: "!hosts", level: note}
message: '"{item.key}" ends before "{item.dropped}", because YAML takes a space and # for the start of a comment'
identity: item.key
cause: 'In "{collection}", values of "{item.key}" end early, because YAML takes a space and # for a comment'
help: Put the whole value in double quotes. If the rest is a comment, write a space after the `#`.
blind_spots: ["Text after a `#` that has a space on both sides is taken for a comment, and not reported."]
examples:
  fails:
    - files:
        skills/post/SKILL.md: "---\nname: post\ndescription: Posts to #releases after a deploy.\n---\n"
  passes:
    - files:
        skills/post/SKILL.md: "---\nname: post\ndescription: Formats C# code. # keep this short\n---\n"
