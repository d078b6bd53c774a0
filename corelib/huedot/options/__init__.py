"""How an option is defined, once, for the command line, the dialogs, Python and settings."""
