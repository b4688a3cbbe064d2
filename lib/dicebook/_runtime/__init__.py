"""Finding a page's parts and running them: in the build, in Jupyter and in the browser's worker."""
