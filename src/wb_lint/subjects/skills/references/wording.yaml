# What tells a path that the agent is sent to from one that is only spoken of. Each pattern ignores letter case.

# Folders that belong to a skill by convention. A project has folders of the second list too.
own_folders: [references, reference, resources]
common_folders: [scripts, assets, templates, examples, workflows, prompts, rules, agents, guides]
# Of the first list, those in which a project keeps its own data, so that only a page there is likely to be a skill's.
page_folders: [resources]
# Folders of a project's code, which a skill links into only to show how to cite a file.
source_folders: [src, app, apps, lib, packages, pkg, cmd, internal, components, api, public, test, tests]
# Files that a project has, whatever the skill bundles.
project_files: [readme, agents, claude, gemini, skill, contributing, changelog, license, security, design, plan, todo,
  architecture, spec, context, memory, roadmap, handoff, notes, tasks, index, report, requirements, prd, product]
# Of those, the ones that a skill keeps for its maintainers. Named without a path or a link, they are the project's.
maintainers_files: [README.md, AGENTS.md, CLAUDE.md, CONTEXT.md, CONTRIBUTING.md]

patterns:
  # In a path.
  placeholder: >-
    [{}<>$*|\[\]%"'`…^]|\.\.\.|(?:^|/)path[/_-]to|(?:^|/)(?:your|my|some|other)[-_]|xxx|yyyy|nnn|(?-i:[a-z_-][NX]\b|[A-Z][_-]ID\b)
    |(?:^|[/_-])(?:foo|bar|baz|(?:file|script|skill|agent|topic|tool|doc|page)[-_]?name|name|file\d?|path|url|link|[xyn])(?:\.\w+)?(?:/|$)
    |/(?:script|topic|tool)\.\w+$
  # In the words before a path.
  example: >-
    \b(?:e\.g\b|eg\b|i\.e\b|for[ ](?:example|instance)|such[ ]as|\(like[ ]|like\W*$|say\W*$|would[ ]|could[ ]|might[ ]|instead[ ]of|rather[ ]than
    |skills?[ ](?:may|can)[ ](?:bundle|have|hold|contain|include|ship)\b|(?:formatted|written|rendered)[ ]as|(?:example|format|syntax|pattern|bad|good|wrong|correct|before|after)\W*:)|[❌✅✗]|例えば|例如
  output: >-
    \b(?:creat(?:e|es|ed|ing)|writ(?:e|es|ten|ing)|sav(?:e|es|ed|ing)|generat(?:e|es|ed|ing)|produc(?:e|es|ed)|outputs?|emits?
    |add(?:s|ed)?|append(?:s|ed)?|stor(?:e|es|ed)|moves?|put|place|split|renam(?:e|es|ed)|scaffolds?|delet(?:e|es|ed)
    |remov(?:e|es|ed)|paste|record(?:s|ed)?|touch|tee|cache[sd]?)\b|>[ ]?$|[ ]-o[ ]$|--out
  # The last of these before a path outweighs an `output` word: "To create a chart, see references/charts.md".
  load: >-
    \b(?:see|read|load|open|follow|consult|refer|per|using|use|run|execute|from|check|invoke|call|described|documented|based[ ]on
    |python3?|bash|node)\b
  run: >-
    ^export[ ]\w+="?\$\S*$|\b(?:run|python[\d.]*|bash|sh|node|tsx|bun|ruby|pwsh|source|swift|cat|cp)[ ]+(?:-(?!m)[\w-]+[ ]+)*["']?(?:[$<{][\w{}>-]*"?/)?\S*$
  # Beside a command in its block, these show that the block is run in some project.
  project_command: (?m)\bcd[ ][\w-]+[ ]&&|^[ $]*(?:cd[ ](?!["$<{~])|git[ ](?:clone|bisect)|docker|kubectl|helm|make[ ]|npm[ ](?:run|test)|(?:python[ ]-m[ ])?pytest)
  # Anywhere in a skill without scripts, this shows that the scripts that it names are another repository's.
  clone: \bclon(?:e|ed|es|ing)\b
  # These show it for the scripts that it names only in blocks of commands.
  checkout: >-
    (?m)^```(?:python|typescript|javascript|[jt]sx?|go|java|rust|ruby)\b
    |pip[ ]install[ ](?!-r)|^[ $]*cd[ ](?!["$<{~])|\b(?:repo|repository|project)[ ]root\b
  # The name of a script that many projects have.
  project_script: >-
    ^(?:\./)?scripts/(?:run[-_])?(?:(?:tests?|deploy|install|train|dev|start|release|migrate|seed|ci|bootstrap)[-_.]
    |(?:build|setup|lint|format|eval(?:uate)?|clean)\.)
  # What comes before a path that is the first thing in a list item, a table row or a heading.
  inventory: ^\s*(?:[-*+|]|\#+|\d+\.)[ *`]*$
  written_to: >-
    (?:[\w"')][ ]>>?|\bcp[ ]+(?:-\w+[ ]+)?[^\s-]\S*|[ ]-o|--out[\w-]*|\b(?:sav|writ|past|stor|generat|creat)\w*\b[^.]{0,40}\b(?:to|into|as|at)
    |\b(?:create|generate|write)(?:[ ](?:an?|the|new|script|file|helper|called|named)){0,4})[ =]+["'`*]*$
  taken: \b(?:copy|fill[ ](?:in|out))\W*$
  # All that comes before a path in a sentence that does nothing but send the agent there.
  plain_order: ^[\W\d]*(?:see|read|load|follow|consult)\W*$
  # In a line of the README that tells how to install by hand.
  copying: \b(?:cop(?:y|ied|ying)|cp|ln[ ]-s\w*)\b
  # A line of the README that makes the whole repository a host's folder, or its folder of skills.
  whole_install: >-
    (?m)\b(?:git[ ]clone|ln[ ]-s\w*)[ ]+(?:-\S+[ ]+)*"?(?P<source>[^\s"]+)"?[ ]+"?(?:~|\$HOME)/\.(?:claude|codex?|agents|cursor|gemini|copilot)(?:/skills)?/?"?\s*$
  windows: \b(?:windows|powershell|pwsh|cmd\.exe|py[ ]-3)\b
  # A comment that names the file whose text follows in the same block.
  caption: ^\s*(?://|\#)[ ]*(?:file:[ ]*)?$
  moving: \b(?:move|offload)\b|^\W*split\b
  output_heading: ^\W*(?:outputs?|deliverables?|generated[ ]files)\W*$
  output_label: ^\W*(?:create|write|save|add)\b|\b(?:outputs?|creates?|writes?|produces?|results?|deliverables?|file)\W*$
  # In the sentence round a path, which stands as §.
  optional: >-
    \b(?:if|when|where|whether|unless)\b[^§]{0,80}\b(?:has|have|contains?|provides?|there[ ]is|there's|find)\b(?:[ ][\w-]+){0,3}\W*§
    |§\W*(?:(?:file|script)[ ])?(?:exists?|is[ ](?:present|there|available|missing|absent|found))\b
    |\b(?:if|when|where)[ ](?:(?:it|one|they|th(?:e|is|at)[ ]\w+)(?:[ ]is|[ ]are|'s)?[ ])?(?:exists?|present|available|found|there|any|created)\b
    |\b(?:coming[ ]soon|to[ ]be[ ](?:added|created|written)|formerly|or[ ](?:similar|equivalent)|does(?:[ ]not|n't)[ ]exist|not[ ](?:bundled|shipped)|gitignored)\b
    |\brenamed\b[^§]*§\W*(?:→|->|to\b)
    |§\W*\([^()]*\b(?:roadmap|future)\)|\((?:planned|todo|tbd|not[ ]yet)|\b(?:(?:look|check)[ ]for(?:[ ]an?)?|whether)\W*§
    |\b(?:not|n't|never|no[ ]longer)[ ](?:use|run|read|load|call)\W*§|§.{0,20}\b(?:was|been|is)[ ](?:removed|deleted|gone)\b
    |§[\s`*|:(\u2014-]*(?:removed|deleted)\b|\b(?:is|are)[ ]there\b[^§]*§|§.{0,80}\bwould[ ]be\b
  # In the line that leads into a list of paths, of which any may be absent.
  optional_list: >-
    ^\W*if\b[^.]*\b(?:exists?|present|available)\b[^.]*:\W*$|\b(?:common|usual|typical|likely)[ ](?:locations|places|paths)\W*$
  # Before a path that is cited in passing, and in the heading over a list of such.
  aside: \((?:[^()]|\([^()]*\))*$|\b(?:source|background|rationale|history|evidence|design|see[ ]also)\W*:\W*$
  aside_heading: ^\W*(?:related\b|see[ ]also|further[ ]reading|sources?\W*$|background\W*$)
  # These make even an aside something that the agent is to do.
  order: \b(?:read|load|follow|run|execute|apply|use|must)\b
  elsewhere: >-
    \b(?<!\bon[ ]the[ ])(?<!over[ ]the[ ])(?<!against[ ]the[ ])
    (?:project|repo|repos|repository|codebase|workspace|monorepo|upstream|checkout|clone|user's)\b
    |\b(?:your|their)(?:[ ]own)?\W*§|\bin[ ](?:the|your|their)[ ](?:app|application|site)\b
  other_skill: (?:\w-\w+|[`*])[ ]skill\b|\b(?:that|other|another)[ ]skill\b|\w-\w+`\**[ ]?(?:→|->|'s)\W*§|`/\w[\w:-]+`[ ]\([^()]*§
  other_skills_heading: ^\W*(?:related|other|companion|sibling)[ ]skills\W*$
  # At the end of the line above and the words before a path.
  other_skills_own: (?:\w-\w+|[`*])\s+skill\b(?:[^.]|\.\w){0,120}\bits\W*$|\w-skill`(?:[^.|]|\.\w){0,160}$
  bundled: \b(?:bundled|this[ ]skill|the[ ]skill's|skill[ ](?:folder|directory))\b
  # In the heading above a path, or the line that leads into its list.
  specimen_heading: >-
    ^\W*(?:examples?\W*(?:\d|:|output|$)|sample\b|(?:output|report|response|answer)[ ](?:format|template|structure|example))
    |\b(?:template|example[ ]output)\W*$|\b(?:this|following)[ ](?:form|format|template|shape)\b
  # The name of a skill that teaches how to write such files, whose paths are those of the skill to be written.
  teaching: >-
    (?:^|-)skills?-|^agent-skills$|claude-?md|(?:skills?|plugins?|hooks?|commands?|agents?|mcp).*(?:creat|develop|writ|author|structur|build|maker|integrat|settings|template|judge|review|improv|audit|test|best-practices)
    |(?:creat|writ|author|build|make|new|improv|review).*(?:skill|plugin|hook|command)
  # The head of such a skill, where its folder's name does not tell.
  teaching_head: >-
    (?m)^description:.{0,80}?\b(?:creat|writ|author|build|scaffold)(?:e|es|s|ing)?[ ](?:(?:an?|new|effective|agent|claude|codex)[ ])*skills?\b
  # At the top of a page that was fetched from elsewhere, whose paths are those of the place that it came from.
  fetched_page: \A(?:---\s(?:(?!---)[\s\S])*?|<!--\s*)\b(?:source|source[-_]url|fetched[-_ ]from):\s*["'<]?https?://
  # A bundled file whose links belong to the document that it is a form or a sample of.
  specimen_file: (?:^|[/_.-])(?:templates?|examples?|samples?|assets|fixtures?|evals?|changelog|llms)(?:[/_.-]|$)
