import json
import sys

try:
    command = json.loads(sys.stdin.read(65536))["tool_input"]["command"]
except (ValueError, LookupError, TypeError):
    print("The event could not be read.", file=sys.stderr)
    sys.exit(2)

if "git tag -d" in command:
    print("Release tags are not to be deleted.", file=sys.stderr)
    sys.exit(2)
