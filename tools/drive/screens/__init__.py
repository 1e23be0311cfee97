"""Every screen in its telling states: `python -m tools.drive.screens`."""
