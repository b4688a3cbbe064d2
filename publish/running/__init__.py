"""Running the pages: their kernels, and which of them an edit touches."""
