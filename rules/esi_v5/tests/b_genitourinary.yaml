# Unless a case says otherwise: an adult with normal vital signs who needs two resources, and so is level 3.
defaults: {age_years: 40, heart_rate: 76, respiratory_rate: 16, spo2: 98, systolic_bp: 122, temperature_c: 36.8,
  other_complaint: yes, needs_labs: yes, needs_xray: yes}
cases:
  - name: Testicular pain
    facts: {sex: male, testicular_pain: yes}
    expect: {level: 2, fires: [testicular-pain]}
  - name: Priapism
    facts: {sex: male, priapism: yes}
    expect: {level: 2, fires: [priapism]}
  - name: A genital sore
    facts: {sex: male, genital_complaint: yes}
    expect: {level: 3, silent: [testicular-pain, priapism]}
  - name: Severe one-sided pelvic pain in a woman
    facts: {sex: female, one_sided_pelvic_pain: yes, pain: 8}
    expect: {level: 2, fires: [ovarian-torsion]}
  - name: The same with the sex not stated
    facts: {one_sided_pelvic_pain: yes, pain: 8}
    expect: {level: 2, fires: [ovarian-torsion]}
  - name: The same in a man
    facts: {sex: male, one_sided_pelvic_pain: yes, pain: 8}
    expect: {level: 3, silent: [ovarian-torsion]}
  - name: Urinary symptoms at 65
    facts: {age_years: 65, urinary_symptoms: yes}
    expect: {level: 2, fires: [elderly-urinary-infection]}
  - name: Urinary symptoms in an elderly patient of unstated age
    facts: {age_years: unknown, described_as_elderly: yes, urinary_symptoms: yes}
    expect: {level: 2, fires: [elderly-urinary-infection]}
  - name: Urinary symptoms at 64
    facts: {age_years: 64, urinary_symptoms: yes}
    expect: {level: 3, silent: [elderly-urinary-infection, ascending-urinary-infection, urinary-retention]}
  - name: Urinary symptoms with chills
    facts: {urinary_symptoms: yes, chills: yes}
    expect: {level: 2, fires: [ascending-urinary-infection]}
  - name: Urinary symptoms with flank pain and fever
    facts: {urinary_symptoms: yes, flank_pain: yes, fever: yes}
    expect: {level: 2, fires: [ascending-urinary-infection]}
  - name: Blood in the urine with a mild flank ache
    facts: {urinary_symptoms: yes, flank_pain: yes, pain: 4}
    expect: {level: 3, silent: [ascending-urinary-infection]}
  - name: Flank pain of 7, with vomiting
    facts: {flank_pain: yes, pain: 7, vomiting: yes}
    expect: {level: 2, fires: [severe-flank-pain]}
  - name: Flank pain of 6
    facts: {flank_pain: yes, pain: 6}
    expect: {level: 3, silent: [severe-flank-pain]}
  - name: Cannot pass urine
    facts: {urinary_retention: yes}
    expect: {level: 2, fires: [urinary-retention]}
  - name: One-sided pelvic pain that the words make severe, with no score
    facts: {one_sided_pelvic_pain: yes, sex: female, called_severe: yes}
    expect: {level: 2, fires: [ovarian-torsion]}
  - name: A model's estimate does not
    facts: {one_sided_pelvic_pain: yes, sex: female, estimated_pain: 9}
    expect: {level: 3, silent: [ovarian-torsion]}
  - name: Words do not overrule a stated score
    facts: {flank_pain: yes, pain: 4, called_severe: yes}
    expect: {level: 3, silent: [severe-flank-pain]}
  - name: Fournier's gangrene is level 2 as an infection, not as torsion
    facts: {sex: male, testicular_pain: yes, necrotizing_infection_signs: yes}
    expect: {level: 2, fires: [necrotizing-infection], silent: [testicular-pain]}
