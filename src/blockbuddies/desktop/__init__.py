"""What differs between the desktops of Linux, Windows and macOS. None of it needs a window to import."""
