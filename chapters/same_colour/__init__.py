"""Same colour: two dice come out of a bag. Do they match?"""
