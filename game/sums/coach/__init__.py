"""Building a sum, answering it, and help for a child who is stuck. It knows no board or match."""
