"""What keeps a finding out of a report: the baseline and the suppressions."""
