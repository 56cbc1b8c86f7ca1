# yaml-language-server: $$schema=.schemas/rules.json
site:
  name: $name
  extends: $base
  version: '1'    # Your own label for this release. Reports show it.
