"""The platform on Windows, macOS and Linux. Only this package imports pygame."""
