# yaml-language-server: $$schema=.schemas/rules.json
# What your site alters in the built-in pack. To use an example, remove the "# " before its lines.
# "clinrules rules docs" lists every name and id.

# change:
#   thresholds:
#     $threshold:
#       value: $value
#       reason: Why, and who agreed to it.

# disable:
#   $rule: Why, and who agreed to it.

# phrases:
#   $finding: [your own words for it]
