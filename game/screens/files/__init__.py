"""Files that a person brings or asks for: opening, printing and saving them."""
