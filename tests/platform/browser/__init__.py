"""The browser's platform, with Python stand-ins for the page."""
