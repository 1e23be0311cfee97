"""Taking players and games from one computer to another."""
