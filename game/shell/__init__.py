"""What runs the scenes: input on its way to them, frames on their way out, and errors."""
