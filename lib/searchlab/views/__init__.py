"""What the views show, and how a game is played. There is no widget in here."""
