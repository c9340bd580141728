import json
import re
import sys

command = json.load(sys.stdin)["tool_input"]["command"]
if re.search(r"git\s+push\s+(--force|-f)\b", command):
    print("Forced pushes are not allowed.", file=sys.stderr)
    sys.exit(2)
