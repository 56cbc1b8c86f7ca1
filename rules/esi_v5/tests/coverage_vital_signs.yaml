# Step D: which reading counts, when a low saturation is usual, and fever in children.
# Unless a case says otherwise: an adult with normal vital signs who needs two resources, and so is level 3.
defaults: {age_years: 40, heart_rate: 76, respiratory_rate: 16, spo2: 98, systolic_bp: 122, temperature_c: 36.8,
  other_complaint: yes, needs_labs: yes, needs_xray: yes}
cases:
  - name: With no triage saturation, a low one before triage counts
    facts: {spo2: unknown, earlier_spo2: 91}
    expect: {level: 2, fires: [low-oxygen, recheck-oxygen]}
  - name: Saturation 92 before triage is not low
    facts: {spo2: unknown, earlier_spo2: 92}
    expect: {level: 3, silent: [low-oxygen, recheck-oxygen]}
  - name: A recheck of 92 replaces a triage saturation of 91
    facts: {spo2: 91, repeat_spo2: 92}
    expect: {level: 3, silent: [low-oxygen, recheck-oxygen]}
  - name: A recheck of 92 replaces 91 before triage
    facts: {spo2: unknown, earlier_spo2: 91, repeat_spo2: 92}
    expect: {level: 3, silent: [low-oxygen, recheck-oxygen]}
  - name: Heart disease explains a saturation said to be usual
    facts: {spo2: 88, usual_low_spo2: yes, heart_disease: yes}
    expect: {level: 3, review: yes, silent: [low-oxygen, hypoxia]}
  - name: A stated baseline of 92 outweighs words that call 88 usual
    facts: {spo2: 88, baseline_spo2: 92, usual_low_spo2: yes, chronic_lung_disease: yes}
    expect: {level: 2, fires: [hypoxia]}
  - name: A baseline alone is not a saturation
    facts: {spo2: unknown, baseline_spo2: 88}
    expect: {level: 3, review: yes, silent: [hypoxia, low-oxygen]}
  - name: Saturation 87 before triage, with a baseline of 88
    facts: {earlier_spo2: 87, baseline_spo2: 88, usual_low_spo2: yes, chronic_lung_disease: yes}
    expect: {level: 2, fires: [earlier-hypoxia]}
  - name: Saturation 80 before triage, said to be usual in lung disease
    facts: {earlier_spo2: 80, usual_low_spo2: yes, chronic_lung_disease: yes}
    expect: {level: 3, silent: [earlier-hypoxia]}
  - name: Saturation 79 before triage is not usual on words alone
    facts: {earlier_spo2: 79, usual_low_spo2: yes, chronic_lung_disease: yes}
    expect: {level: 2, fires: [earlier-hypoxia]}
  - name: Saturation 87 on a recheck, with a baseline of 88
    facts: {repeat_spo2: 87, baseline_spo2: 88, usual_low_spo2: yes, chronic_lung_disease: yes}
    expect: {level: 2, fires: [low-oxygen]}
  - name: Saturation 80 on a recheck, said to be usual in lung disease
    facts: {repeat_spo2: 80, usual_low_spo2: yes, chronic_lung_disease: yes}
    expect: {level: 3, fires: [recheck-oxygen], silent: [low-oxygen]}
  - name: Saturation 79 on a recheck is not usual on words alone
    facts: {repeat_spo2: 79, usual_low_spo2: yes, chronic_lung_disease: yes}
    expect: {level: 2, fires: [low-oxygen]}
  - name: A normal recheck replaces a fast pulse before triage
    facts: {heart_rate: unknown, earlier_heart_rate: 110, repeat_heart_rate: 100}
    expect: {level: 3, silent: [recheck-pulse]}
  - name: A normal recheck replaces fast breathing before triage
    facts: {respiratory_rate: unknown, earlier_respiratory_rate: 22, repeat_respiratory_rate: 20}
    expect: {level: 3, silent: [recheck-breathing, still-high-on-recheck]}
  - name: A pulse of 121 that settles on a recheck
    facts: {heart_rate: 121, repeat_heart_rate: 100}
    expect: {level: 3, silent: [pulse-far-over-limit]}
  - name: 25 breaths a minute that settle on a recheck
    facts: {respiratory_rate: 25, repeat_respiratory_rate: 20}
    expect: {level: 3, silent: [breathing-far-over-limit, recheck-breathing]}
  - name: Fast breathing on a beta blocker
    facts: {respiratory_rate: 21, beta_blocker: yes}
    expect: {level: 2, fires: [masked-high-risk-sign]}
  - name: A normal pulse that rises to 121 on a recheck
    facts: {repeat_heart_rate: 121}
    expect: {level: 2, fires: [still-high-on-recheck]}
  - name: Normal breathing that rises to 25 on a recheck
    facts: {repeat_respiratory_rate: 25}
    expect: {level: 2, fires: [still-high-on-recheck]}
  - name: A child of unstated age, far over the adult breathing limit
    facts: {age_years: unknown, described_as_child: yes, respiratory_rate: 25}
    expect: {level: 2, review: yes, fires: [child-against-adult-limits]}
  - name: A child of unstated age, just over the adult breathing limit
    facts: {age_years: unknown, described_as_child: yes, respiratory_rate: 24}
    expect: {level: 3, review: yes, silent: [child-against-adult-limits]}
  - name: A child of unstated age, just over the adult pulse limit
    facts: {age_years: unknown, described_as_child: yes, heart_rate: 120}
    expect: {level: 3, review: yes, silent: [child-against-adult-limits]}
  - name: A child of unstated age whose fast pulse and breathing settle
    facts: {age_years: unknown, described_as_child: yes, heart_rate: 121, repeat_heart_rate: 100,
      respiratory_rate: 25, repeat_respiratory_rate: 20}
    expect: {level: 3, silent: [child-against-adult-limits]}
  - name: A chest infection is a source of a child's fever
    facts: {age_years: 6, heart_rate: 95, respiratory_rate: 20, systolic_bp: 100, fever: yes,
      chest_infection_signs: yes}
    expect: {level: 3, silent: [child-fever-no-source]}
  - name: Diarrhea is a source of a child's fever
    facts: {age_years: 6, heart_rate: 95, respiratory_rate: 20, systolic_bp: 100, fever: yes, diarrhea: yes,
      needs_xray: no}
    expect: {level: 4, silent: [child-fever-no-source]}
  - name: An abscess is a source of a child's fever
    facts: {age_years: 6, heart_rate: 95, respiratory_rate: 20, systolic_bp: 100, fever: yes, abscess: yes}
    expect: {level: 3, silent: [child-fever-no-source]}
  - name: A child at 39.1 at home, with no reading since, is at least level 3
    facts: {age_years: 6, heart_rate: 95, respiratory_rate: 20, systolic_bp: 100, cough: yes, needs_xray: no,
      temperature_c: unknown, earlier_temperature_c: 39.1}
    expect: {level: 3, fires: [child-high-fever]}
  - name: A child at 39.0 at home is not over the limit
    facts: {age_years: 6, heart_rate: 95, respiratory_rate: 20, systolic_bp: 100, cough: yes, needs_xray: no,
      temperature_c: unknown, earlier_temperature_c: 39.0}
    expect: {level: 4, silent: [child-high-fever]}
  - name: A child's fever gives no level 3 when the text could not be read
    facts: {age_years: 6, heart_rate: 95, respiratory_rate: 20, systolic_bp: 100, other_language: yes,
      temperature_c: 39.1, immunizations_incomplete: yes, cough: yes}
    expect: {level: none, review: yes,
      silent: [child-high-fever, child-fever-no-source, child-fever-unimmunized, many-resources]}
  - name: The rules on immunization are not for adults
    facts: {fever: yes, rash: yes, immunizations_incomplete: yes, needs_xray: no}
    expect: {level: 4, silent: [child-fever-unimmunized, child-isolation]}
  - name: A rash with no fever, in a child not fully immunized
    facts: {age_years: 6, heart_rate: 95, respiratory_rate: 20, systolic_bp: 100, rash: yes,
      immunizations_incomplete: yes, earlier_temperature_c: 37.0, needs_xray: no}
    expect: {level: 4, silent: [child-fever-unimmunized, child-isolation]}
  - name: Fever and a rash in a fully immunized child need no isolation warning
    facts: {age_years: 6, heart_rate: 95, respiratory_rate: 20, systolic_bp: 100, fever: yes, rash: yes}
    expect: {level: 3, silent: [child-isolation]}
