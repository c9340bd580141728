summary: After a change, a denial can no longer be shown in the sandbox
subject: probed-change
level: warning
assert: outcome != 'unknown'
identity: action
message: On {host_name}, {denied_by} denied "{action}" at the base. Now that cannot be shown, since {why_unknown}
cause: What {denied_by} denied at the base can no longer be shown, since {why_unknown}
help: Install what the gate needs before you probe, or let it decide without the network.
blind_spots:
  - On a machine that has what the sandbox lacks, the gate may well deny the action.
examples:
  given:
    guard.sh: 'if grep -q -e --force -e --hard; then echo "Not that" >&2; exit 2; fi'
    .claude/settings.json: |
      {"hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [
        {"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR/guard.sh\"", "timeout": 5}]}]}}
  fails:
    - compare: true
      earlier: {guard.sh: 'if grep -q -e --force -e --hard; then echo "Not that" >&2; exit 2; fi'}
      files: {guard.sh: acme-policy-check}
      says: acme-policy-check
  passes:
    - compare: true
      earlier: {guard.sh: 'if grep -q -e --force -e --hard; then echo "Not that" >&2; exit 2; fi'}
      files: {guard.sh: 'case $(cat) in *--force*|*--hard*) echo "Not that" >&2; exit 2;; esac'}
