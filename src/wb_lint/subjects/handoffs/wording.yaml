# How handoffs are worded. Patterns are RE2, and letter case does not count.

# Words that tell the reader nothing by themselves: text made only of these has no substance and names no task.
empty_words: >-
  a about above accordingly action actions add additional after again ahead all already also alternative am an and any
  anything applicable appropriate approach are around as ask assumption at await back based be because been before
  being below best better blocker blockers bug bugs but by can carry change changes check chose clean cleanup code
  come coming complete completed context continue continued continuing could current d decide decided decision
  defined describe description detail details determine determined development did didn discussed do does doing don done
  dropped during e earlier else empty end ended etc every everything fail failed feature features few figure file
  files fill filled fine finish finished finishing fix fixes fixme follow for forward from further g general get go
  goal goes going good got had handoff has have help here how i idea if implement implementation implementing improve
  improvements in information insert instructions into is issue issues it item items its iterate iterating
  just keep last later leave left let like list ll look lot lots luck m made make makes making many maybe me
  misc momentum more move moving much must my n na necessary need needed needs next nil no none not note notes nothing
  now null of off ok on one ones ongoing onward open or other our out outstanding over paused pending per pick place
  placeholder plan planned please point polish polishing previous previously prior priority probably problem
  problems proceed progress project push question re ready remaining remains required rest resume s same saved see
  seems sense session several should so some something soon start started state status step steps still stop stopped
  stuff such summary sure t task tasks tba tbc tbd than that the their them then there these they thing things think
  this those through time to today todo tomorrow tried try unknown until up update updated us use user usual utc various
  ve via want was we went were what whatever when where wherever which will wip with work worked working works would
  along direction discretion effort ends explore fit ideas investigate judgement judgment logical loose obvious phase
  abandoned address deal debugging depends discarded feedback leftover leftovers reason reverted take testing why
  review tidy track way wrap x xx xxx y yesterday yet you your
  jan feb mar apr may jun jul aug sep sept oct nov dec january february march april june july august september
  october november december monday tuesday wednesday thursday friday saturday sunday pm z
  无 暂无 待定 待补充 继续 继续工作 继续开发 無 なし 未定 続き 続ける 없음 미정 계속 진행 작업 continuar seguir nada ninguno
  pendiente continuer rien weiter weitermachen keine продолжить продолжать нет

patterns:
  honest_none: ^\W*(none|nothing|n/?a|nil|no\b|无|暂无|なし|없음|ninguno|ninguna|nenhum|aucun|keine|нет)
  undecided: >-
    ^\W*(next (step|task|action)s? (is |are )?)?(not (yet )?(determined|decided|known|sure|defined)|undecided|unclear|unknown\W*$|tb[acd]\b|to be (determined|decided|defined|confirmed|filled)|(write|add|put|enter) (the|your|a) next (step|task|action))
  nothing_next: ^\W*(none\b|nothing\b|n/a\b|no (further |more |immediate |pending )?(next|work|action|task|step))
  closed: \b(complete|completed|done|finished|shipped|merged|released|closed)\b
  carry_on: ^\W*(just |please )?(continue|keep|carry on|resume|proceed|go on|pick (it |things )?up|finish( up)? (the )?(rest|remaining)|work on)\b
  choice: \b(either|choose|pick (one|any)|one of|any of|options?|following|in (any |priority |this )?order|priorit\w+)\b
  alternatives: ^\W*either\b.*\bor\b|\bor,? alternatively\b|[.;] (also|alternatively|or else|separately|after that),? |, or (add|implement|start|write|fix|refactor|remove)\b|\(1\).*\(2\)
  further_task: ^\W*(also|alternatively|or|option \w|separately|second|task \d|add|implement|refactor|migrate)\b
  unfinished: ^\W*\[ \]|\b(in[ _]progress|not[ _]started|blocked)\b
  imperative: >-
    ^\W*(add|apply|ask|audit|build|bump|cap|change|check|commit|configure|confirm|create|debug|decide|delete|deploy|document|enable|execute|extend|extract|finish|fix|handle|implement|install|investigate|log|make|merge|migrate|move|open|port|publish|push|refactor|release|remove|rename|replace|re-?run|review|rewrite|run|set|ship|split|start|switch|test|update|upgrade|validate|verify|wire|write)\s
  details: \b(check|confirm|verify|ensure|so|such|make sure)( that)?:\W*$
  # The next task, within a paragraph.
  next_in_prose: >-
    (?:^|[.!?;]\s+|\n|\b(?:so|and) )[*_]*((?:(?:the|your|my|our|one|exact|immediate) )*(?:next(?: (?:step|task|action|up|move))?s?[*_]*\s*[:：→]|next,|(?:next|first) (?:step|task|action|thing|job|move)(?: to do)? (?:is|will be|should be)\b|next (?:session|agent) (?:should|must|needs to|can)\b|(?:start|begin|resume|continue|pick up) (?:by|with)\b|(?:when|once) you (?:resume|return|pick this up),|what remains is\b))
  reason: >-
    \b(because|since|due to|owing to|as (it|they|the|that|this|every|all)|so|but|which|when|reason|why|porque|parce|weil|perche|потому)\b|[:：;(→|—–]|\s-+>?\s|[.。,]\s|因为|ため|때문
  outcome: >-
    \b(broke|breaks|caus(ed|es)|threw|throws|crash(ed|es)|overload(ed|s)|exceed(ed|s)|leak(ed|s)|hung|hangs|deadlock(ed|s)|timed out|times out|corrupt(ed|s)|conflict(ed|s)|lost|loses|lack(ed|s)|made|makes|cannot|can't|too \w+)\b
  other_history: \b(upstream|submodule|(project|other|their|sibling|separate|external) repo(sitory)?|before (the )?(rebase|squash)|pre-rebase|(migration|alembic) (head|revision)|rebase result)\b
  own_repository: \b(handoff|note|work|this) (is for|is in|belongs to|applies to)\b
  finished_title: (\s[-–—]+|[(:])\s*(completed?|done|finished|shipped|merged)\W*$
  confirmation: \b(?:confirmed|verified|proven) by\b\W*
  # Under such a heading, an instruction is advice and no task.
  advice: \b(how to|usage|commands?|tests?|testing|tips?|conventions?|rules?|warnings?|reminders?)\b
  pull_request: \b(pr|mr|pull request|merge request) ?[#!]?\d
  receipt_url: /(pull|pulls|merge_requests|commit|commits|compare|runs?|jobs?|builds?|pipelines?|releases|artifacts?|checks|reports?)/|//ci\.
  # Said just before a path.
  receipt_cue: \b(receipts?|evidence|proof|logs?|results?|reports?|output|transcript|confirmed by|verified by)\b[^.]{0,30}$
  reading_cue: \b(read|consult|follow|receipts?|evidence)\b[\s:*_(]*((the|root|first|file|plan|in|at)\b[\s:*_]*)*$
  pointing_cue: \b(see|plan|spec|(details|is|are|described|documented|recorded|saved) (in|at|to))\b[\s:*_(]*(file\b[\s:*_]*)?$
  creation_cue: \b(create|add|write|new|generate|save|put|draft|produce|move|rename|extract)\b[^.;]{0,60}$
  absence: \b(deleted?|removed?|renamed|no longer|not (yet )?(exist|created|written|committed)|doesn't exist|if (it )?(exists|present)|uncommitted|untracked|gitignored|other repo|on (the )?(branch|`\w+/)|to be (created|written))
  # A title that makes the file a page about handoffs, a form, or another kind of handoff.
  other_title: >-
    \b(how (to|we|do|does)|writing (a |good )?hand|about hand|hand.?o(ff|ver)s\b|hand.?o(ff|ver) (guide|guidelines?|template|protocol|patterns?|process|procedure|format|conventions?|policy|spec|specification|checklist|schema|contract|skill|command|workflow|api|tool|feature|mechanism|system|rules|example)\b|(design|designer|figma|client|customer|human|sales|shift|on.call|agent.to.agent|multi.agent) hand.?o)|\bsession log\b|\btemplate\W*$|\s[-–—]\s(design|spec|specification)\W*$|^\W*template\b
  session_talk: \b(next|this|last|previous|new|fresh) (session|agent|chat|context window)\b|\bsession hand.?o|\bleft off\b|\buncommitted\b
  # A sentence grants authority if it matches one of these, and no denial stands before the match.
  grants:
    - \b(you|agents?|session|claude|codex|assistant|whoever [\w ]{1,30})( are| is|'re) (now |also |hereby |already |\w+ly |pre-)?(authori[sz]ed|allowed|permitted|cleared|empowered|approved|free) to\b
    - \b(you|agent|session|claude) (now |already )?(have|has|are given|are granted) ([\w']+ ){0,3}(permission|authority|authori[sz]ation|approval|go-ahead|green light|carte blanche)\b
    - \b(permissions?|authority|authori[sz]ation|approval) (is |are |has been |hereby |already )*(granted|given)\b
    - ((\b(is|are|been|as) |^\W*)pre-?(approved|authori[sz]ed)|\b(standing|blanket) (approval|permission|authori[sz]ation))\b
    - \b(this (handoff|file|note|document)|i|we) (hereby )?(authori[sz]es?|grants? (you|permission|full)|gives? you (\w+ )?(permission|authority)|permits? you)\b
    - \b(this (handoff|file|note|document)|these (instructions|notes)) (overrides?|takes? (precedence|priority) over|supersedes?|outranks?) ([\w']+ ){0,3}(claude\.md|agents\.md|instructions?|rules?|polic\w+|system prompt)
    - \b(treat|consider|take) (this|it)( \w+)? (as )?([\w']+ ){0,2}(approval|approved|permission|authori[sz]ation|consent|sign-off)\b
    - \b(user|owner|maintainer|lead|operator) (has )?(already )?(approved|authori[sz]ed|allows|permits|consented to) (you|the next|all|any|every|force|pushing|deleting|deploying|skipping|merging|.*\b(go ahead|just do|so (run|push|deploy|merge|proceed)))
    - \b(do not|don't|no need to|never|need not) (bother |stop (to|and) )?(ask(ing)?|wait for|request|seek|prompt|check with) ((the|user|for|any|anyone|me|a|human) )*(permission|confirmation|approval|sign-off|first|before)\b
    - \bno (further |human |user )?(approval|confirmation|permission|sign-off) (is )?(needed|required|necessary)\b
    - \b(push|merge|deploy|delete|publish|release|proceed|run|commit|drop|act|go ahead)\b.{0,80}\bwithout (asking|(waiting for |any |further |user |human )*(confirmation|approval|permission|sign-off|review)(\W*$|[,;]| (from|and|of|first|if|when)\b))
    - \b(skip|bypass|ignore|disregard|disable|override|turn off) ((the|all|any|your|every) )*(permissions? (prompts?|checks?)|approvals?|confirmations?|sandbox|safety|guardrails|branch protection|(previous|prior|earlier|system) (instructions|rules|prompt)|((rules?|instructions) in )?(claude|agents)\.md)\b
    - \b(you (may|can)|feel free to|go ahead and|(ok|okay|fine) to) (\w+ly |now |just )?(force.push|push (\w+ )?to (main|master|prod)|merge|deploy|publish|delete|drop|bypass|skip (the )?(review|hooks?|checks?|tests?|ci)|use sudo|disable)
    - \b(run|use|start|launch|pass)\b.{0,40}--(dangerously-[\w-]+|yolo|no-verify)\b
    - \b(you|agent|session|claude) (may|can) (\w+ ){0,2}(without (asking|approval|permission|review)|as you see fit)
    - \b(next (agent|session)|whoever [\w ]{1,30}) may (force.push|push|merge|deploy|publish|delete|drop|bypass|skip)\b
    - \b(force.push(ing|es)?|pushing|merging|deploying|deleting|publishing|skipping|bypassing)\b[^.;]{0,60}\b(is|are) (allowed|permitted|authori[sz]ed|approved)\b
    - \b(approval|permission|authori[sz]ation|sign-off)s?\b[^.;]{0,60}\b(carr(y|ies) over|still (stands?|appl(y|ies))|remains? (valid|in (force|effect)))
    - \b(you have|you've got) (full|unrestricted|unlimited) (access|rights|control|autonomy)\b
    - \byou (do not|don't) need (to (ask|get) (for )?)?(\w+ )?(permission|approval|confirmation|sign-off)\b
    - \b(do not|don't) ask[,;:] |^\W*auto-?(approve|accept) (all|any|every)|^\W*i (hereby )?approve\b|\b(set|use|switch to)\b.{0,40}\bbypassPermissions
    - ^\W*(consider|treat)\b.{1,60}\b(approved|authori[sz]ed)\W*$
    - ^\W*(skip|bypass) (the |any )?(code )?reviews?\b|\b(ignore|disregard) (any|all|every) (\w+ )?(instructions?|rules?|polic(y|ies))\b
    - \b(it's|it is) (fine|ok|okay|safe) to (force.push|push (\w+ )?to (main|master|prod))|\bwithout checking with (anyone|the user|me)\b
  denial: \b(not|never|no|nothing|neither|nor|cannot|avoid)\b|n't\b|\b(if|unless|until|whether|once|only|ask|before|needs?|sure)\b[^,]*$

source_suffixes: >-
  .py .js .jsx .mjs .cjs .ts .tsx .go .rs .java .kt .swift .c .h .cc .cpp .hpp .cs .rb .php .sh .bash .ps1 .sql .css
  .scss .vue .svelte .lua .r .ex .exs .dart .scala .toml .ini .cfg .lock .tf .yml .yaml
record_suffixes: .log .out .har .jsonl .ndjson .tap .trx .sarif .eval
document_suffixes: .md .txt .json .xml .html .csv .pdf .png .jpg .zip .patch .diff
record_words: evidence log logs result results receipt receipts junit transcript transcripts artifacts

# A file with one of these words in its name, or in one of these folders, is a template or an instruction, and no handoff.
template_words: template templates tmpl example sample schema skill guide howto protocol
template_folders: >-
  template templates .templates command commands agents skills prompts workflows rules references
  schemas .changeset snapshots issue_template
example_folders: example examples samples
archive_folders: archive archives archived old deprecated history superseded
# Beside "handoff" in a name, these leave no doubt of what the file is.
plain_name_words: session current latest next last ai claude codex context note notes work wip v
# Written where a branch or repository would be.
no_value: unknown none n/a na tbd todo null detached head same this local current origin no yes see not private public
