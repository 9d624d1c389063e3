"""Trap Track: everyone adds a trap to a short course, and then all must run what they have built."""
