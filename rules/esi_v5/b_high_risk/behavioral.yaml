# Level 2: danger to self or others, violence and emotional distress.
rules:
  - id: suicidal
    step: B
    title: Suicidal thoughts or self-harm
    when: suicidal_ideation
    then: {level: 2, alert: suicide_risk}
    because: The patient has suicidal thoughts or has self-harmed, and must be kept safe.
    source: ESI Handbook v5, Ch. 4
    basis: v5

  - id: danger-to-others
    step: B
    title: Homicidal or violent
    when:
      any: [homicidal, violent]
    then: {level: 2}
    because: The patient is homicidal, violent or severely agitated, and may be a danger to self or others.
    source: ESI Handbook v5, Ch. 4
    basis: v5

  - id: psychosis
    step: B
    title: Psychosis
    when: psychotic
    then: {level: 2}
    because: A psychotic patient may be a danger to self or others.
    source: ESI Handbook v5, Ch. 4
    basis: v5

  - id: mania
    step: B
    title: Mania
    when: mania
    then: {level: 2}
    because: Mania impairs judgment and puts the patient at risk.
    source: ESI Handbook v4, Ch. 3
    basis: v4

  - id: elopement-risk
    step: B
    title: May abscond
    when: elopement_risk
    then: {level: 2}
    because: The patient may leave before it is safe to do so.
    source: ESI Handbook v4, Table 4-1
    basis: v4

  - id: sexual-assault
    step: B
    title: Sexual assault
    when: sexual_assault
    then: {level: 2}
    because: Care after a sexual assault is time-critical.
    source: ESI Handbook v5, Ch. 4
    basis: v5

  - id: domestic-violence
    step: B
    title: Domestic violence
    when: domestic_violence
    then: {level: 2}
    because: A survivor of domestic violence needs a safe place and prompt care.
    source: ESI Handbook v5, Ch. 4
    basis: v5

  - id: emotional-distress
    step: B
    title: Severe emotional distress
    when: severe_emotional_distress
    then: {level: 2}
    because: The patient is in severe emotional distress.
    source: ESI Handbook v5, Ch. 4
    basis: v5
