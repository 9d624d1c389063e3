"""Who is at a party and what happens next, as one value with no window. See docs/architecture.md."""
