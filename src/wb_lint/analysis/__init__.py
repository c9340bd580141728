"""What a command and its scripts can do, worked out without running them.

`walk.trace_command` takes a command and a `Scenario`, and gives a `Trace`. On the way:

- `sources` reads each script, and `languages` lowers it to the one form in `nodes`;
- `interpreter` walks that form along every branch, and its `script_paths` finds each script that is run;
- `models` stands in for the programs and library functions that the code calls.

Whatever is neither read nor modelled becomes a gap in the trace. All that is particular to a host is in the scenario.
"""
