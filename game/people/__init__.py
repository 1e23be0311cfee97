"""Who is at the screen: choosing and making players, their level and settings, and the gate."""
