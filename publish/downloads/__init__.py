"""What the site offers to take away."""
