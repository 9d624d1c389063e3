"""The HUD, start card and touch panel of Block Buddies."""
