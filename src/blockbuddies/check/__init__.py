"""`blockbuddies check`: plays a game without a window, and finds the mistakes that would spoil a party."""
