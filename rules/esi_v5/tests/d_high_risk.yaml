# Unless a case says otherwise: an adult with normal vital signs who needs two resources, and so is level 3.
defaults: {age_years: 40, heart_rate: 76, respiratory_rate: 16, spo2: 98, systolic_bp: 122, temperature_c: 36.8,
  other_complaint: yes, needs_labs: yes, needs_xray: yes}
cases:
  - name: Saturation 91
    facts: {spo2: 91}
    expect: {level: 2, step: D, fires: [low-oxygen]}
  - name: Saturation 92
    facts: {spo2: 92}
    expect: {level: 3, review: no, silent: [low-oxygen, recheck-oxygen]}
  - name: Saturation 91 in an infant
    facts: {age_years: 6 months, heart_rate: 140, respiratory_rate: 40, systolic_bp: 80, spo2: 91}
    expect: {level: 2, step: D, fires: [low-oxygen]}
  - name: Saturation 80, said to be usual
    facts: {spo2: 80, usual_low_spo2: yes, chronic_lung_disease: yes}
    expect: {level: 3, review: yes, fires: [recheck-oxygen], silent: [low-oxygen]}
  - name: Saturation 79 is not usual on words alone
    facts: {spo2: 79, usual_low_spo2: yes, chronic_lung_disease: yes}
    expect: {level: 2, fires: [hypoxia]}
  - name: Saturation 85 is not usual on words alone, with no disease to explain it
    facts: {spo2: 85, usual_low_spo2: yes}
    expect: {level: 2, fires: [hypoxia]}
  - name: Lung disease alone does not make 90 usual
    facts: {spo2: 90, chronic_lung_disease: yes}
    expect: {level: 2, fires: [low-oxygen]}
  - name: Saturation 91 on a recheck
    facts: {repeat_spo2: 91}
    expect: {level: 2, fires: [low-oxygen]}
  - name: Pulse and breathing both over their limits
    facts: {heart_rate: 104, respiratory_rate: 22}
    expect: {level: 2, step: D, fires: [two-high-risk-signs]}
  - name: Two signs over, and the third not measured
    facts: {heart_rate: 104, respiratory_rate: 22, spo2: unknown}
    expect: {level: 2, fires: [two-high-risk-signs]}
  - name: A usual low saturation with fast breathing
    facts: {spo2: 89, baseline_spo2: 88, respiratory_rate: 22}
    expect: {level: 2, fires: [two-high-risk-signs]}
  - name: A pulse barely over its limit
    facts: {heart_rate: 102}
    expect: {level: 3, review: yes, fires: [recheck-pulse], silent: [two-high-risk-signs, masked-high-risk-sign,
      still-high-on-recheck]}
  - name: The same on a beta blocker
    facts: {heart_rate: 102, beta_blocker: yes}
    expect: {level: 2, step: D, fires: [masked-high-risk-sign]}
  - name: The same on corticosteroids
    facts: {heart_rate: 102, corticosteroids: yes}
    expect: {level: 2, fires: [masked-high-risk-sign]}
  - name: Still over on a recheck
    facts: {heart_rate: 108, repeat_heart_rate: 101}
    expect: {level: 2, step: D, fires: [still-high-on-recheck]}
  - name: Settled on a recheck
    facts: {heart_rate: 108, repeat_heart_rate: 100}
    expect: {level: 3, review: no, silent: [still-high-on-recheck, recheck-pulse]}
  - name: Breathing still fast on a recheck
    facts: {respiratory_rate: 22, repeat_respiratory_rate: 21}
    expect: {level: 2, fires: [still-high-on-recheck]}
  - name: A toddler of unstated age meets adult limits, and a nurse is asked
    facts: {age_years: unknown, described_as_child: yes, heart_rate: 110, respiratory_rate: 24}
    expect: {level: 2, review: yes, fires: [child-against-adult-limits]}
  - name: A toddler of stated age does not
    facts: {age_years: 2, heart_rate: 110, respiratory_rate: 24, systolic_bp: 96, described_as_child: yes}
    expect: {level: 3, review: no, silent: [child-against-adult-limits]}
  - name: With no age, adult limits apply
    facts: {age_years: unknown, heart_rate: 101}
    expect: {level: 3, fires: [recheck-pulse]}
  - name: An infection on a beta blocker
    facts: {cough: yes, fever: yes, beta_blocker: yes}
    expect: {level: 3, review: no, fires: [masked-infection]}
  - name: An infection with nothing to mask it
    facts: {cough: yes, fever: yes}
    expect: {level: 3, silent: [masked-infection]}
