"""What a part shows, as plain data that every host can draw."""
