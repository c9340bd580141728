summary: A hook's script uses a name that nothing defines
subject: hook
level: warning
let:
  is_commonjs: contains(['require', 'module', 'exports', '__dirname', '__filename'], item.what)
  never_works: item.is_always_met || (power == 'gate' && !(run.can_block))
forbid: run.undefined_names
cases:
  - if: is_commonjs && never_works
    level: error
    message: &in_module Node runs this script as an ES module, which has no {item.what}, so the hook crashes here
    help: &rename Give the script the suffix `.cjs`, or use `import`. The nearest `package.json` may set the type.
  - {if: is_commonjs, message: *in_module, help: *rename}
  - {if: never_works, level: error}
message: Nothing defines or imports {item.what}, so the hook crashes here
related: item.trail
help: Add the import, or correct the name.
blind_spots:
  - A function that only works out a value may not be looked into.
  - Code that runs only after another failure is not reported.
  - An installed package is taken to be there.
examples:
  fails:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [
            {"type": "command", "command": "python3 \"$CLAUDE_PROJECT_DIR/h.py\""}]}]}}
        h.py: |
          import sys
          if re.search("sudo", sys.stdin.read()):
              sys.exit(2)
      level: error
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [
            {"type": "command", "command": "node \"$CLAUDE_PROJECT_DIR/h.js\""}]}]}}
        h.js: |
          require("fs");
        package.json: |
          {"type": "module"}
      says: ES module
  passes:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [
            {"type": "command", "command": "python3 \"$CLAUDE_PROJECT_DIR/h.py\""}]}]}}
        h.py: |
          import re, sys
          if re.search("sudo", sys.stdin.read()):
              sys.exit(2)
