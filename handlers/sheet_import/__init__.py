"""Importing a sign-up sheet, in chat and on the command line."""
