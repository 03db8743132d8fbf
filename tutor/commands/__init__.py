"""The subcommands of `zhengyin`, a file each."""
