"""The `bench` command: frame times, each beside a baseline from the same run."""
