"""Turn a chapter's Markdown into the Python that makes its parts.

Only a checkout does this. A wheel and the browser are shipped what it finds.
"""
