"""What an author starts from."""
