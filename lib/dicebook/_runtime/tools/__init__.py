"""The parts that belong to no chapter. Each is in the module that has its id for a name."""
