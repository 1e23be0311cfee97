"""Terragon Takeover on the screen: tiles, the table and the hands."""
