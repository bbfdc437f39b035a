"""Subcommands, one to a module and named as it is. Each module's `command` may be async."""
