# Every case that depends on high_risk_story (0.75) or worrying_story (0.3).
# Unless a case says otherwise: an adult with normal vital signs who needs two resources, and so is level 3.
defaults: {age_years: 40, heart_rate: 76, respiratory_rate: 16, spo2: 98, systolic_bp: 122, temperature_c: 36.8,
  other_complaint: yes, needs_labs: yes, needs_xray: yes}
cases:
  - name: A story at the high-risk limit is level 2, and asks for review
    facts: {sounds_high_risk: 0.75}
    expect: {level: 2, step: D, review: yes, fires: [high-risk-story]}
  - name: A story just under the high-risk limit keeps its level, and asks for review
    facts: {sounds_high_risk: 0.749}
    expect: {level: 3, review: yes, fires: [worrying-story], silent: [high-risk-story]}
  - name: A story at the worrying limit keeps its level, and asks for review
    facts: {sounds_high_risk: 0.3}
    expect: {level: 3, review: yes, fires: [worrying-story], silent: [high-risk-story]}
  - name: A story just under the worrying limit changes nothing
    facts: {sounds_high_risk: 0.299}
    expect: {level: 3, review: no, silent: [high-risk-story, worrying-story]}
  - name: A worrying story asks for review at level 4
    facts: {sounds_high_risk: 0.3, needs_xray: no}
    expect: {level: 4, review: yes, fires: [worrying-story]}
  - name: A worrying story asks for review at level 5
    facts: {sounds_high_risk: 0.3, other_complaint: no, uri: yes, needs_labs: no, needs_xray: no}
    expect: {level: 5, review: yes, fires: [worrying-story]}
  - name: A case with no story changes nothing
    facts: {sounds_high_risk: unknown}
    expect: {level: 3, review: no, silent: [high-risk-story, worrying-story]}
  - name: A high-risk story needs no recognized complaint
    facts: {sounds_high_risk: 1, other_complaint: no}
    expect: {level: 2, review: yes, fires: [high-risk-story]}
  - name: A named danger decides before the story does
    facts: {sounds_high_risk: 1, stroke_symptoms: yes}
    expect: {level: 2, step: B, review: no}
  - name: A calm story lowers nothing
    facts: {sounds_high_risk: 0, stroke_symptoms: yes}
    expect: {level: 2, silent: [high-risk-story, worrying-story]}
  - name: A complaint that no finding names still gets a level
    facts: {sounds_like_complaint: yes, other_complaint: no}
    expect: {level: 3}
