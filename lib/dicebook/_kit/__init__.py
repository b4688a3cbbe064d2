"""What chapters are made of. `dicebook.parts` gathers the names that an author uses."""
