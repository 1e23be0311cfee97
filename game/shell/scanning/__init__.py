"""Play with one switch: the focus steps by itself, and the switch chooses where it is."""
