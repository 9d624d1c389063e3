"""One home's part in a party, with no window: it holds the value, and carries actions to the host."""
