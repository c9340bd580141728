summary: A timeout is written in the wrong unit
subject: hook
level: warning
when: timeout.written != null && timeout.seconds != null
assert: >-
  if(timeout.unit == 'seconds', timeout.written < `1000` || contains(`[1200, 1800, 2400, 2700, 3600, 5400, 7200]`,
  timeout.written), timeout.written > `120` && !contains(`[180, 300, 600]`, timeout.written))
at: timeout
message: >-
  {host_name} counts "{timeout.key}" in {timeout.unit}, so {timeout.written} {if(timeout.unit == 'seconds', 'lets a
  stuck hook hold the agent for over a quarter of an hour', 'kills the hook before it can answer')}
help: Gemini CLI counts milliseconds; every other host counts seconds.
blind_spots:
  - A value that is plausible in both units, such as 1800 or 500, is taken as meant.
examples:
  fails:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "date", "timeout": 5000}]}]}}
    - files:
        .gemini/settings.json: |
          {"hooks": {"BeforeTool": [{"hooks": [
            {"type": "command", "command": "date", "timeout": 30}]}]}}
  passes:
    - files:
        .claude/settings.json: |
          {"hooks": {"PreToolUse": [{"hooks": [
            {"type": "command", "command": "date", "timeout": 1800}]}]}}
    - files:
        .gemini/settings.json: |
          {"hooks": {"BeforeTool": [{"hooks": [
            {"type": "command", "command": "date", "timeout": 5000}]}]}}
