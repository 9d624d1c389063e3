"""Courses: builds on a long plot, with the adventure's toys, which are played as its levels are."""
