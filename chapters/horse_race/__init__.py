"""The horse race: two dice, twelve horses, and the first lesson in probability."""
