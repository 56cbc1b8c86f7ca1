# yaml-language-server: $$schema=../.schemas/tests.json
# Your site's own test cases. The built-in ones run too.

# cases:
#   - name: My finding gives $word $outcome
#     facts: {my_finding: yes}
#     expect: {$word: $outcome, fires: [my-rule]}
