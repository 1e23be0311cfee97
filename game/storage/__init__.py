"""Records, settings and boards, between bytes and values."""
