site_name: raon
site_description: Judge and score Korean words
theme:
  name: material
  font: false
  features: [content.code.copy, navigation.sections]
plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          options:
            heading_level: 3
            show_root_heading: true
            show_root_full_path: false
            show_source: false
            show_bases: false
            separate_signature: true
            members_order: source
            merge_init_into_class: true
            docstring_section_style: list
            docstring_options: {warn_unknown_params: false, warn_missing_types: false}
            filters: ["!^_"]
markdown_extensions:
  - pymdownx.highlight
  - pymdownx.superfences
  - pymdownx.snippets: {check_paths: true}
  - toc: {permalink: true}
validation:
  anchors: warn
  omitted_files: warn
nav:
  - Quick start: index.md
  - 빠른 시작: quickstart.ko.md
  - 선생님을 위한 안내: teachers.ko.md
  - Using it:
      - Command line: cli.md
      - API: api.md
      - Judging a column: columns.md
      - Your own word lists: word-lists.md
      - Making a word game: word-games.md
      - Word chains: chains.md
      - What players type: typed.md
      - Hosting a game: hosting.md
      - Coming from jamo or hgtk: migrating.md
  - Games:
      - Word game rules: rules.md
      - 낱말 게임 규칙: rules.ko.md
      - Dice bingo rules: bingo.md
      - 주사위 빙고 규칙: bingo.ko.md
      - Dice bingo playtest: playtest.md
  - Reference:
      - The lexicon: lexicon.md
      - File formats and limits: formats.md
      - Benchmarks: benchmarks.md
      - Platforms: platforms.md
      - Map of the code: code.md
