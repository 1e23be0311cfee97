"""The players of this computer and their progress, as files."""
