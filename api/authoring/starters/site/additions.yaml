# yaml-language-server: $$schema=.schemas/rules.json
# Your site's own findings and rules. To use the example, remove the "# " before its lines.

# facts:
#   my_finding:
#     label: My finding
#     phrases: [words that name it, an abbreviation]

# rules:
#   - id: my-rule
#     step: $step
#     title: What the rule is about
#     when: my_finding
#     then: {$word: $outcome}
#     because: The sentence that a report shows.
#     source: The guideline, or the committee's minute
