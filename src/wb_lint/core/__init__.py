"""What every layer shares: errors, places, patterns and names."""
