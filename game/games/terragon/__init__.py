"""Terragon Takeover."""
