"""The people who play here, and how far they have come. Nothing here reads or writes a file."""
