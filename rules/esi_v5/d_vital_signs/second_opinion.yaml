# The second opinion catches what the rules miss. It asks a nurse to look again, and sets no level.
# docs/acuity-model.md gives what this limit costs and catches.
thresholds:
  second_opinion_critical_risk: {value: 0.02, source: 'Project default, chosen on NHAMCS validation visits'}

rules:
  - id: second-opinion
    step: D
    title: The second opinion sees a high risk
    when:
      all: [critical_care_probability is stated, critical_care_probability >= second_opinion_critical_risk]
    then: {review: true}
    because: >-
      The second opinion puts the chance of critical care or death at {critical_care_probability}, which is high for
      this level; look again.
    source: Project default (a model trained on the CDC's NHAMCS emergency visits, 2015-2020; not part of ESI)
    basis: default
