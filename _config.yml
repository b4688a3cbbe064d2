title: Wrong Turns
author: The Wrong Turns authors
description: Probability through dice puzzles, and the wrong answers that tempt us.
tagline: Probability, by dice
licence:
  text: CC BY 4.0
  code: MIT
  # For notices.txt.
  terms: |
    You may copy, share and adapt the text and figures for any purpose, if you credit the book, link to
    https://creativecommons.org/licenses/by/4.0/legalcode and say what you changed.
    The puzzles belong to the people credited in each chapter.

parse:
  myst_enable_extensions: [colon_fence, deflist, dollarmath, smartquotes]

latex:
  use_jupyterbook_latex: false

sphinx:
  local_extensions:
    publish: .
  config:
    # Jupyter Book's other extensions and its theme would add scripts, and calls to other hosts.
    extensions: [myst_nb, jupyter_book, sphinx_external_toc, sphinx.ext.autodoc, publish]
    html_theme: wrong-turns
    html_theme_options: {}
    html_math_renderer: katex
    html_copy_source: false
    html_use_index: false
    html_domain_indices: false
    include_patterns: [index.md, "chapters/**"]
    exclude_patterns: [_build, .*, node_modules, notebooks, "**/.ipynb_checkpoints"]
    language: en
    myst_heading_anchors: 2
    # Inline, so that {eval} can put the package's numbers in the prose.
    nb_execution_mode: inline
    nb_execution_raise_on_error: true
    nb_execution_timeout: 300
    nb_output_stderr: error
    nb_merge_streams: true
    nb_eval_name_regex: .*
    nb_code_prompt_show: Show the set-up code
    nb_code_prompt_hide: Hide the set-up code
    autodoc_default_options: {members: true, member-order: bysource, no-index: true}
    autodoc_preserve_defaults: true
    default_role: literal
    autodoc_typehints: none
    add_module_names: false
