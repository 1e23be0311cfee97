"""What every screen is made of: theme, text, shapes, buttons, focus and motion."""
