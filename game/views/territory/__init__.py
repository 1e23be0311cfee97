"""Territory on the screen: the board and the tray of dice."""
