"""The command line: one file a command, with its options, help and body."""
