"""Playing between homes. Only `direct`, `mailbox` and `ice` have sockets in them."""
