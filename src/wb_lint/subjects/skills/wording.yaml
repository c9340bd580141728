# What tells a path that the agent is sent to from one that is only spoken of. Each pattern ignores letter case.

# Folders that belong to a skill by convention. A project has folders of the second list too.
own_folders: [references, reference, resources]
common_folders: [scripts, assets, templates, examples, workflows, prompts, rules, agents, guides]
# Files that a project has, whatever the skill bundles.
project_files: [readme, agents, claude, gemini, skill, contributing, changelog, license, security, design, plan, todo,
  architecture, spec, context, memory, roadmap, handoff, notes, tasks, index, report, requirements, prd]

patterns:
  # In a path.
  placeholder: >-
    [{}<>$*|\[\]%"'`…^]|\.\.\.|(?:^|/)path[/_-]to|(?:^|/)(?:your|my|some|other)[-_]|xxx|yyyy|nnn
    |(?:^|[/_-])(?:foo|bar|baz|(?:file|script|skill|agent|topic|tool|doc|page)[-_]?name|name|file\d?|path|url|link|[xyn])(?:\.\w+)?(?:/|$)
  # In the words before a path.
  example: >-
    \b(?:e\.g\b|eg\b|i\.e\b|for[ ](?:example|instance)|such[ ]as|like\W*$|say\W*$|would[ ]|could[ ]|might[ ]|instead[ ]of|rather[ ]than
    |(?:formatted|written|rendered)[ ]as|(?:example|format|syntax|pattern|bad|good|wrong|correct|before|after)\W*:)|[❌✅✗]|例えば|例如
  output: >-
    \b(?:creat(?:e|es|ed|ing)|writ(?:e|es|ten|ing)|sav(?:e|es|ed|ing)|generat(?:e|es|ed|ing)|produc(?:e|es|ed)|outputs?|emits?
    |add(?:s|ed)?|append(?:s|ed)?|stor(?:e|es|ed)|mov(?:e|es|ed)|put|place|split|renam(?:e|es|ed)|scaffolds?|delet(?:e|es|ed)
    |remov(?:e|es|ed)|paste|record(?:s|ed)?|touch|tee|cache[sd]?)\b|>[ ]?$|[ ]-o[ ]$|--out
  # The last of these before a path outweighs an `output` word: "To create a chart, see references/charts.md".
  load: >-
    \b(?:see|read|load|open|follow|consult|refer|per|using|use|run|execute|from|check|invoke|call|described|documented)\b
  run: >-
    \b(?:run|execute|invoke|call|python3?|bash|sh|node|uv[ ]run|tsx|bun|ruby|pwsh|source)\b[^.,;]{0,24}$
  # In the sentence round a path.
  optional: >-
    \b(?:if|when|where|whether|unless)\b[^.]{0,120}?\b(?:exists?|present|available|found|has|have|there[ ]is|missing|absent|provided)\b
    |\b(?:optional(?:ly)?|planned|coming[ ]soon|todo|tbd|to[ ]be[ ](?:added|created|written)|no[ ]longer|not[ ]yet|formerly|or[ ]similar
    |does(?:[ ]not|n't)[ ]exist|gitignored|auto-?generated|look[ ]for|check[ ]for)\b
  elsewhere: >-
    \b(?:project|repo|repos|repository|codebase|workspace|monorepo|upstream|checkout|clone|user's|your|their|target)\b
    |\b(?!this|the|each)[\w-]+[`*]*[ ]skill\b|[`*][ ]?(?:skill|plugin)\b
  bundled: \b(?:bundled|this[ ]skill|skill's|skill[ ](?:folder|directory))\b
  # In the heading above a path, or the line that leads into its list.
  specimen_heading: >-
    ^\W*(?:examples?\W*(?:\d|:|output|$)|sample\b|(?:output|report|response|answer)[ ](?:format|template|structure|example))
    |\b(?:template|example[ ]output)\W*$|\b(?:this|following)[ ](?:form|format|template|shape)\b
  # The name of a skill that teaches how to write such files, whose paths are those of the skill to be written.
  teaching: >-
    (?:skills?|plugins?|hooks?|commands?|agents?|mcp).*(?:creat|develop|writ|author|structur|build|maker|integrat|settings|template|judge|review|improv|audit|test)
    |(?:creat|writ|author|build|make|new|improv|review).*(?:skill|plugin|hook|command)
  # A bundled file whose links belong to the document that it is a form or a sample of.
  specimen_file: (?:^|[/_.-])(?:templates?|examples?|samples?|assets|fixtures?|evals?|changelog|llms)(?:[/_.-]|$)
