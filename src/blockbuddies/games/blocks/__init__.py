"""Block Buddies: two players race to own the most blocks."""
