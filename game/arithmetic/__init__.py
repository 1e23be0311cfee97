"""What every number game shares: building a sum, and boards of numbers."""
