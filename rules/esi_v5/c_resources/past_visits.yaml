# Step C by the resources that real visits used. For a bare complaint this replaces a count of two or more.
# For a note it can only raise the level.
rules:
  - id: many-resources-in-past-visits
    step: C
    title: Such visits use two or more resources
    when:
      all:
        - readable_complaint
        - many_resources_probability is stated
        - any:
            - many_resources_probability >= many_resources_share_for_a_note
            - all: [bare_complaint, many_resources_probability >= many_resources_share]
    then: {level: 3}
    because: >-
      Of past patients with such a complaint, age and vital signs, {many_resources_probability} needed two or more
      types of resource.
    source: Project default (a model trained on the CDC's NHAMCS emergency visits, 2015-2020; not part of ESI)
    basis: default

  - id: admitted-in-past-visits
    step: C
    title: Such visits may end in admission
    when:
      all:
        - readable_complaint
        - bare_complaint
        - admission_probability is stated
        - admission_probability >= admission_risk
    then: {level: 3}
    because: Of past patients with such a complaint, age and vital signs, {admission_probability} were admitted.
    source: Project default (a model trained on the CDC's NHAMCS emergency visits, 2015-2020; not part of ESI)
    basis: default

  - id: few-resources-in-past-visits
    step: C
    title: Such visits seldom use two resources
    when:
      all: [readable_complaint, resources >= 2, few_resources_likely]
    then: {level: 4}
    because: >-
      Of past patients with such a complaint, age and vital signs, only {many_resources_probability} needed two or
      more types of resource, and {admission_probability} were admitted.
    source: Project default (a model trained on the CDC's NHAMCS emergency visits, 2015-2020; not part of ESI)
    basis: default

  - id: a-resource-in-past-visits
    step: C
    title: Such visits often use a resource
    when:
      all:
        - readable_complaint
        - bare_complaint
        - any_resource_probability is stated
        - any_resource_probability >= any_resource_share
    then: {level: 4}
    because: >-
      Of past patients with such a complaint, age and vital signs, {any_resource_probability} needed at least one
      resource.
    source: Project default (a model trained on the CDC's NHAMCS emergency visits, 2015-2020; not part of ESI)
    basis: default
