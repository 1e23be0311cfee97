"""Every screen in its telling states: `python -m tools.screens`."""
