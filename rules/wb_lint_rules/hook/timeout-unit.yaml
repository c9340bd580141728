summary: A timeout is written in the wrong unit
subject: hook
level: warning
let:
  number: timeout.written
  looks_like_milliseconds: number >= `1000` && !contains(`[1200, 1800, 2400, 2700, 3600, 5400, 7200]`, number)
  looks_like_seconds: number <= `120` || contains(`[180, 300, 600]`, number)
when: number != null && timeout.seconds != null
assert: if(timeout.unit == 'seconds', !looks_like_milliseconds, !looks_like_seconds)
at: timeout
cases:
  - if: timeout.unit == 'milliseconds'
    message: '{host_name} counts "{timeout.key}" in milliseconds, so {number} kills the hook before it can answer'
message: >-
  {host_name} counts "{timeout.key}" in seconds, so {number} lets a stuck hook hold the agent for over a quarter of an
  hour
cause: '{path} gives its timeouts in the wrong unit: {host_name} counts {timeout.unit}'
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
