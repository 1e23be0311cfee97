"""The screens that name no game, one to a file."""
