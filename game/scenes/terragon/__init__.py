"""Terragon Takeover’s screens."""
