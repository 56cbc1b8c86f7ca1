# No property here names a story rule or limit, so that a site can still change or disable them.
properties:
  - id: worse-story
    says: A story that sounds more high risk never makes the level less urgent
    never_less_urgent:
      further: [sounds_high_risk >= 0]
